"""How large a file may be. Sizes are checked before the memory for them is taken."""

from separatrix.resources.classes import MAX_CLASSES as MAX_CLASSES
from separatrix.resources.errors import UserError
from separatrix.resources.translation import tr

MAX_BYTES = 2_000_000_000
MAX_CELLS = 100_000_000
MAX_COLUMNS = 25_000
MAX_LINE = 2_000_000
# The libraries for workbooks and MATLAB files hold everything at once.
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_SHEET_CELLS = 20_000_000
MAX_PIXELS = 52_000_000  # of one picture, before it is scaled
MAX_FILES = 200_000


def check_shape(rows: int, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise UserError(
            tr(
                "The table has {count:,} columns, and the limit is {limit:,}. Keep fewer features.",
                count=columns,
                limit=MAX_COLUMNS,
            )
        )
    if rows * columns > MAX_CELLS:
        raise UserError(tr("The table has more than {limit:,} cells. Keep fewer rows or columns.", limit=MAX_CELLS))


def check_bytes(size: int) -> None:
    if size > MAX_BYTES:
        raise UserError(tr("The file is larger than {limit:g} GB. Keep fewer rows or columns.", limit=MAX_BYTES / 1e9))


def check_unpacked(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        raise UserError(
            tr("The file unpacks to more than {limit:g} GB. Save the table as CSV.", limit=MAX_UNPACKED_BYTES / 1e9)
        )


def check_sheet(rows: int, columns: int) -> None:
    if rows * columns > MAX_SHEET_CELLS:
        raise UserError(
            tr(
                "A sheet spans more than {limit:,} cells. Delete stray cells far from the table, or save it as CSV.",
                limit=MAX_SHEET_CELLS,
            )
        )


def check_pictures(count: int, pixels: int) -> None:
    if pixels >= MAX_COLUMNS or count * (pixels + 1) > MAX_CELLS:
        raise UserError(
            tr(
                "{count:,} pictures of {pixels:,} pixels pass the limit of {each:,} pixels each and {limit:,} in all. "
                "Keep fewer, or scale them down.",
                count=count,
                pixels=pixels,
                each=MAX_COLUMNS - 1,
                limit=MAX_CELLS,
            )
        )


def check_file_count(count: int) -> None:
    if count > MAX_FILES:
        raise UserError(tr("The folder holds more than {limit:,} files. Choose a smaller one.", limit=MAX_FILES))
