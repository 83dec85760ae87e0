"""Reading files, data frames and iterables into rows.

Each row passes through three steps, once and in this order. `samples` runs them.

1. Parse: `files` and the module of each format make a `RawRow`, which has values by column.
   Where those are spans, `traces` makes one row of each trace.
2. Pick: `picker` says which column holds which field, by `columns` and `layouts`.
3. Build: `builder` makes the `Sample` from the picked cells, with `chats` for conversations.
"""
