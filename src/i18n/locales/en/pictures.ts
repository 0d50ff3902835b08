/** Messages for image upload and display. */
export const pictures = {
  "picture.notOne": "That file is not a PNG, JPEG or WebP picture. Save it as one of those, and try again.",
  "picture.damaged": "That picture is damaged or cut short. Save it again, and try once more.",
  "picture.tooLarge": "A picture can be at most {limit, number} MB. Save a smaller one.",
  "picture.tooManyPixels":
    "That picture is {width, number} × {height, number} pixels. The limit is {limit, number} million pixels, and {side, number} on a side.",
  "picture.tableFull":
    "A table holds at most {count, number} pictures and {limit, number} MB of them, and this one is full. Throw away a handout or a prepared scene to make room.",
  "picture.seatFull": "A player can upload at most {count, number} pictures and {limit, number} MB of them to a table.",
  "picture.choose": "Choose a picture",
  "picture.chooseIcon": "Choose an icon",
  "picture.change": "Change the picture",
  "picture.remove": "Remove the picture",
  "picture.uploading": "Uploading…",
  "picture.hint": "PNG, JPEG or WebP, up to {limit, number} MB.",
  "picture.hintScaled": "PNG, JPEG or WebP. A large photo is scaled down.",
  "picture.missing": "This picture cannot be shown.",
  "fault.picture": "{field} must be the id of an uploaded picture.",
  "refusal.noKey": "This needs a seat at the table. Open your link again.",
} as const;
