"""TRANSITION"""

from game.rules.plutocracy.variants import VARIANTS
from game.text.variants import variant_text
from game.ui.components.lobby_choices import Choices

__all__ = ["VARIANT_ICONS", "Choices"]
VARIANT_ICONS = {key: variant_text(key).icon for key in VARIANTS}
