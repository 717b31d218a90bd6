"""Names the files of the folder `tabletop`."""

import re

from kami.press.folders import TABLETOP_FOLDER
from kami.press.tabletops.contents import TableContents
from kami.press.tabletops.simulator.save import simulator_files
from kami.press.tabletops.virtualtabletop.archive import vtt_file

VTT = "virtualtabletop.vtt"
TABLETOP_PICTURE = re.compile(r"kami-[0-9a-f]{16}\.jpg")


def tabletop_files(contents: TableContents) -> dict[str, bytes]:
    # Notepad, which opens this on Windows, needs the mark to be sure of the encoding.
    readme = contents.say("tabletops.readme").encode("utf-8-sig")
    files = {VTT: vtt_file(contents), **simulator_files(contents), "README.txt": readme}
    return {f"{TABLETOP_FOLDER}/{name}": content for name, content in files.items()}
