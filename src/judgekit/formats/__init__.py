"""The chats and stream events of each provider and framework, read as plain data.

No SDK is imported. Each format is one file with up to four functions, which return None for what
is not in that format:

- `unwrap` gives the messages in an object that holds some, such as a request or a response.
- `read_message` gives a `Draft` of one message.
- `read_part` gives the meaning of one part of a message's content.
- `read_event` gives the meaning of one stream event.

A reader cannot drop anything. Each `Part` that it returns points to the place that it came from,
and `chats` and `events` then look for text in all the other places. In a chat, that text is named
as not judged. In a stream it is judged, emptied or refused.
"""
