"""The parameters that judgekit adds unasked, and that a model's server has rejected."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from pydantic import BaseModel

from judgekit.models.driver import Driver
from judgekit.models.wire import Request

logger = logging.getLogger("judgekit")

#: By a model's fingerprint, and by the one schema that was rejected, if it was only that.
_rejected: dict[tuple[str, type[BaseModel] | None], frozenset[str]] = {}


def without_rejected(model: Driver, request: Request) -> Request:
    """`request`, without what `model` has rejected so far in this process."""
    if not _rejected:
        return request
    fingerprint = model.fingerprint
    found = (_rejected.get((fingerprint, schema), ()) for schema in (None, request.schema))
    return replace(request, without=request.without.union(*found))


def dropped(
    model: Driver,
    request: Request,
    names: Iterable[str],
    *,
    schema: type[BaseModel] | None = None,
) -> Request:
    """`request` without the parameters `names`, which later requests will leave out too.

    With `schema`, only later requests for that schema will. The user is warned once.
    """
    key, new = (model.fingerprint, schema), frozenset(names)
    if not new <= (known := _rejected.get(key, frozenset())):
        _rejected[key] = known | new
        what = f"the schema of {schema.__name__}" if schema else " and ".join(sorted(new))
        instead = "puts it in the prompt" if schema else "goes on without it"
        logger.warning("%s rejects %s, so judgekit %s.", model.name, what, instead)
    return replace(request, without=request.without | new)
