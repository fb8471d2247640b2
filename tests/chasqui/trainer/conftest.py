import os
import shutil

import pytest


@pytest.fixture(autouse=True)
def compiler():
    if not shutil.which(os.environ.get("CC", "cc")):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the trainer needs a C compiler")
