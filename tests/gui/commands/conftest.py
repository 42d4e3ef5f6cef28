import csv
import json

import pytest

from separatrix.main import main


@pytest.fixture
def several(capsys):
    """Call the command line on several files; give its status and its list."""

    def call(*arguments):
        status = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        assert err == ""
        return status, json.loads(out, parse_constant=pytest.fail)

    return call


@pytest.fixture
def table():
    def read(path):
        assert path.read_bytes().startswith(b"\xef\xbb\xbf")  # or Excel garbles Chinese
        with path.open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    return read
