"""`separatrix install-launcher`"""

from separatrix.gui.commands.output import Output
from separatrix.resources.packaging.launcher import install_launcher


def launcher() -> Output:
    return Output(f"Added Separatrix to the application menu: {install_launcher()}")
