"""The mark of the tests that read binary replays."""

from importlib.util import find_spec

import pytest

needs_toollib = pytest.mark.skipif(not find_spec("ms_toollib"), reason="ms_toollib is not installed")
