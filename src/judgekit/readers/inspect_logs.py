"""Rows from an Inspect `.eval` log, which is a ZIP archive with a JSON file for each sample."""

import re
import sys
from collections.abc import Iterator, Mapping
from typing import IO, Any

from judgekit.readers.cells import decode
from judgekit.readers.raw import MAX_ROW, BadSource, RawRow

if sys.version_info >= (3, 14):  # Inspect compresses with Zstandard
    import zipfile
else:
    from backports.zstd import zipfile

_SAMPLE = re.compile(r"samples/.*\.json")
# The events repeat the messages, many times over.
_REPEATS = ("events", "events_data", "timelines", "attachments")


def read_eval(file: IO[bytes]) -> Iterator[RawRow]:
    """The samples, one at a time. A sample that was run again is read in its last form."""
    with zipfile.ZipFile(file) as archive:
        names = dict.fromkeys(filter(_SAMPLE.fullmatch, archive.namelist()))
        if not names:
            raise BadSource("this archive has no samples. Inspect logs none with --no-log-samples")
        for name in names:
            if archive.getinfo(name).file_size > MAX_ROW:
                yield RawRow(name, {}, f"the sample is over the limit of {MAX_ROW:,} bytes")
                continue
            sample = decode(archive.read(name).decode())
            kept = {key: value for key, value in sample.items() if key not in _REPEATS}
            yield RawRow(name, _attached(kept, sample.get("attachments") or {}))


def _attached(value: Any, attachments: Mapping[str, str]) -> Any:
    """`value` with the long texts that Inspect keeps apart put back in their places."""
    if isinstance(value, dict):
        return {key: _attached(item, attachments) for key, item in value.items()}
    if isinstance(value, list):
        return [_attached(item, attachments) for item in value]
    if isinstance(value, str) and value.startswith("attachment://"):
        return attachments.get(value.removeprefix("attachment://"), value)
    return value
