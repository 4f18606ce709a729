"""An unattended table or cabinet: idleness, the attract loop, the operator, and recovering from errors."""
