"""What whoever is at the screen may do. At home that is everything; in a kiosk, visitors may only play."""

from dataclasses import dataclass


@dataclass
class Access:
    kiosk: bool = False
    operator: bool = False
    """The kiosk's code has been entered, and its menu is open."""

    @property
    def visitor(self) -> bool:
        return self.kiosk and not self.operator

    @property
    def may_quit(self) -> bool:
        return not self.visitor

    @property
    def may_erase(self) -> bool:
        """Delete a save, and rename or remove a person."""
        return not self.visitor

    @property
    def may_set_up(self) -> bool:
        """Change the settings, the layout, the bindings or the window."""
        return not self.visitor

    @property
    def sees_files(self) -> bool:
        """Be told of paths and ports, and open a dropped file."""
        return not self.visitor
