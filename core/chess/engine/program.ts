/** Something that the user can put right: its message says what. */
export class EngineFailure extends Error {}
