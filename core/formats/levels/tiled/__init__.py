"""Maps of the Tiled editor, as XML (`.tmx`) or JSON (`.tmj`). The XML is converted to and from the JSON form."""
