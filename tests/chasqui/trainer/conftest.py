import os
import shutil

import pytest


@pytest.fixture(autouse=True)
def compiler():
    if not shutil.which(os.environ.get("CC", "cc")):
        pytest.skip("the trainer needs a C compiler")
