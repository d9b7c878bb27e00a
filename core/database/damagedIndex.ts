/** A stored index has failed its checksum, and has been dropped. Asking again has it made anew. */
export class DamagedIndex extends Error {}
