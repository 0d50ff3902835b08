/** Messages for reading a Universal VTT file, and for importing one on screen. */
export const mapFile = {
  "mapFile.empty": "The file is empty.",
  "mapFile.otherFormat": "This is not a Universal VTT file. Export the map as .dd2vtt, .uvtt or .df2vtt.",
  "mapFile.tooLarge": "A map file can be at most {limit, number} MB. Export it with fewer pixels to a space.",
  "mapFile.truncated":
    "The file is cut short: its JSON ends early, at line {line}, column {column}. Download or export it again.",
  "mapFile.syntax": "Line {line}, column {column}: “{found}” is not valid JSON here. Export the map again.",
  "mapFile.notFinite": "Line {line}, column {column}: {found} is not a finite number.",
  "mapFile.invalid": "At {path}: {fault}",
  "mapFile.tooManySpaces":
    "the map is {width, number} × {height, number} spaces, and the limit is {limit, number} on a side. Export it in parts.",
  "mapFile.tooManyWalls": "the map passes the limit of {limit, number} wall segments. Export it in parts.",
  "mapFile.wallsTooLong": "the walls pass the limit of {limit, number} spaces in total. Export the map in parts.",
  "mapFile.tooManyDoors": "the map passes the limit of {limit, number} doors. Export it in parts.",
  "mapFile.doorTooLong": "a door can be at most {limit, number} spaces long.",
  "mapFile.notBase64": "this is not valid base64. Export the map again.",
  "mapFile.notImage": "this is not a PNG, JPEG or WebP picture.",
  "mapFile.summary":
    "{width} × {height} spaces, {walls, plural, =0 {no walls} one {# wall} other {# walls}}, {doors, plural, =0 {no doors} one {# door} other {# doors}}",
  "mapFile.noImage": "The file has no picture, so the map is drawn from its walls.",
  "mapFile.import": "Import a map file",
  "mapFile.note": "A picture with its walls and doors, from Dungeondraft or the like",
  "mapFile.formats": "Choose a Universal VTT file (.dd2vtt, .uvtt or .df2vtt), or drop one on this window.",
  "mapFile.unreadable": "This browser could not read the file. Choose it again, or try on a computer.",
  "mapFile.choose": "Choose a file",
  "mapFile.chooseAnother": "Another file",
  "mapFile.drop": "Drop the map here",
  "mapFile.progress":
    "{stage, select, reading {Reading the walls and doors…} scaling {Preparing the picture…} other {Uploading the picture…}}",
  "mapFile.start": "Fog is on, and the party starts on {space}.",
  "mapFile.adjust": "Doors and start",
  "mapFile.use": "Use this map",
  "mapFile.replaces": "This scene already has a map. Its picture, walls, doors and props would be replaced.",
  "mapFile.replace": "Replace the map",
  "mapFile.newScene": "Open as a new scene",
  "mapFile.undo": "Undo the import",
} as const;
