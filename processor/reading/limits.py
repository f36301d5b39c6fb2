"""The most that a file may hold. The manual lists these."""

from processor.game.declarations import LONGEST_TEXT, MOST_IN_A_LIST

KIB = 1024
MIB = 1024 * KIB

ORDER_FILE_BYTES = 256 * KIB
SETTINGS_BYTES = 256 * KIB
SHEET_BYTES = 32 * MIB  # a roster, gm.yaml or an adjust sheet; a workbook both packed and unpacked
BETWEEN_KEYS = 256 * KIB  # characters of gm.yaml
XLSX_CELLS = 300_000  # openpyxl takes up to 25 microseconds over each
ROWS = 100_000
COLUMNS = 100
TABLE_ROWS = 1_000  # in the house rules
CSV_LINE = 100_000
MESSAGE_LINES = 50_000
NESTING = 20
BRACKETED = 1_200_000  # the keys and values within one pair of brackets
FREE_TEXT = LONGEST_TEXT["prose"]
PHRASE = LONGEST_TEXT["phrase"]  # a reason, or a roster cell
ORDER = LONGEST_TEXT["order"]  # a request, or the words of a week that goes to the GM
VALUE = 5_000  # any other value
NAME = LONGEST_TEXT["name"]
LIST_ITEMS = MOST_IN_A_LIST
PROBLEMS = 200
DICE, SIDES = 99, 1_000
ROUTINE = 20  # moves
APPLICANTS = 50
RIVALS = 1_000  # added at once, or to start a simulation from
SIMULATED_YEARS = 50


def size_in_words(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // KIB} KiB"
