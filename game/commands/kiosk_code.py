"""`plutocracy kiosk-code`: set the code that lets a kiosk's operator in."""

from game.records.folder import data_folder, kiosk_folder
from game.records.operator_code import OperatorCode, random_code


def kiosk_code(chosen: str | None) -> int:
    code = chosen or random_code()
    OperatorCode(kiosk_folder(data_folder())).set(code)
    print("The operator's code is set." if chosen else f"The operator's code is now {code}. It is not shown again.")
    return 0
