"""The types and the protocol that everything else is built on."""
