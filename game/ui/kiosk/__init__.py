"""An unattended table or cabinet: visits, the attract loop and the operator’s menu."""
