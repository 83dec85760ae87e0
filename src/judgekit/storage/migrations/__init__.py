"""The one place that knows what earlier releases stored. It turns that into today's shapes."""
