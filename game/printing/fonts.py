"""The fonts that a PDF embeds. Source Sans Pro has the Latin, Greek and Cyrillic letters."""

import font_fredoka_one
import font_source_sans_pro

DISPLAY, BOLD, PLAIN = "Display", "Bold", "Plain"
FILES: dict[str, str] = {
    DISPLAY: font_fredoka_one.FredokaOne,
    # The .otf files, which the screen uses, have outlines that reportlab cannot embed.
    BOLD: font_source_sans_pro.font_files_ttf["SourceSansProBold"],
    PLAIN: font_source_sans_pro.font_files_ttf["SourceSansPro"],
}
