from importlib.util import find_spec

import pytest


@pytest.fixture(autouse=True, scope="module")
def _needs_the_extra():
    if find_spec("onnxruntime") is None:
        pytest.skip('the embedded judge needs its extra: pip install ".[local]"')
