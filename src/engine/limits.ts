/** Input that exceeds any of these limits is rejected. docs/hosting.md lists them. */
export const LIMITS = {
  nameLength: 60,
  phraseLength: 200,
  chatLength: 2000,
  proseLength: 10_000,
  players: 250,
  /** Pending seat requests per table. */
  seatRequests: 50,
  seatRequestHours: 12,
  /** Seats per browser cookie. The least recently used is evicted. */
  cookieSeats: 30,
  /** Tables per status request from a browser. */
  syncedTables: 1000,
  /** Applies separately to heroes and to NPCs. */
  characters: 300,
  npcsAtOnce: 50,
  /** Applies separately to each kind of document in the binder. */
  binderShelf: 2000,
  rewardItems: 20,
  rewardAmount: 9999,
  rollTableRows: 1000,
  rollTableWeight: 1000,
  counterValue: 1_000_000,
  sceneClues: 50,
  /** Applies separately to a scene's choices, its triggers, and each list of effects or conditions. */
  sceneChoices: 50,
  /** Consecutive effects, with no choice or action between them. */
  adventureEffects: 200,
  /** Consecutive automatic entries, with no choice and no person's command between them. */
  adventureActions: 3000,
  handoutPictures: 12,
  journalLength: 60_000,
  /** The texts in one `writeTranslations`. */
  translationsAtOnce: 5000,
  /** The characters in one language's translations and their keys. */
  translationsLength: 4_000_000,
  typedDice: 200,
  minTurnSeconds: 10,
  maxTurnSeconds: 3600,
  previews: 320,
  /** An HTTP request's body other than an image or a campaign, and a socket's first message. */
  requestBytes: 256 * 1024,
  /** A message from an authenticated socket. It fits a scene whose grid is at `MAP_LIMITS`. */
  messageBytes: 2 * 1024 * 1024,
  /** A message over `messageBytes` is refused. One over this size is not read, and its socket is closed. */
  socketPayloadBytes: 3 * 1024 * 1024,
  /** The nesting depth of arrays and objects in one message. */
  nesting: 32,
  /** Buffered outgoing bytes above which a connection is closed. */
  unreadBytes: 4 * 1024 * 1024,
  shortestOwnerKey: 12,
  spreadsheetBytes: 10 * 1024 * 1024,
  /** The size after decompression. */
  workbookBytes: 24 * 1024 * 1024,
  spreadsheetRows: 10_000,
  /** Non-empty rows that are searched for the header. */
  spreadsheetTitleRows: 50,
  spreadsheetColumns: 200,
  /** Summed over all the sheets of one file, as is `spreadsheetTextLength`. */
  spreadsheetCells: 300_000,
  spreadsheetTextLength: 20_000_000,
  fileBytes: 2 * 1024 * 1024,
  /** A Universal VTT file. It fits an image of `pictureBytes` in base64. */
  mapFileBytes: 150 * 1024 * 1024,
  pictureBytes: 100 * 1024 * 1024,
  /** The size of an image that a player uploads. */
  portraitBytes: 5 * 1024 * 1024,
  picturePixels: 128_000_000,
  /** A browser displays a larger image from a scaled copy, since a phone could not hold it whole. */
  displayedPicturePixels: 36_000_000,
  pictureSide: 16_000,
  tablePictures: 2000,
  tablePictureBytes: 1024 * 1024 * 1024,
  playerPictures: 50,
  playerPictureBytes: 25 * 1024 * 1024,
  /** It fits `tablePictureBytes` in base64, and the log. */
  campaignBytes: 2560 * 1024 * 1024,
  /** A pack's text. It also limits the total size of the items and NPCs that the text refers to by name. */
  packTextBytes: 8 * 1024 * 1024,
  /** A pack's text and pictures, unpacked. */
  packBytes: 512 * 1024 * 1024,
  campaignLines: 1_000_000,
  campaignLineBytes: 32 * 1024 * 1024,
  campaignPapersBytes: 100 * 1024 * 1024,
  campaignPeople: 5000,
  /** The timeout for validating one campaign file. */
  inspectionMs: 5 * 60_000,
} as const;

export const toMegabytes = (bytes: number) => bytes / 1024 / 1024;

export const getMaxImageBytes = (isMagister: boolean) => (isMagister ? LIMITS.pictureBytes : LIMITS.portraitBytes);
