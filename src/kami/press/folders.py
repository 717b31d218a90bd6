"""Names the folders of a print. It imports nothing, so the server can read it without Typst."""

SHOP_FOLDER = "print-shop"
TABLETOP_FOLDER = "tabletop"
