/** Of the training log, within a workspace folder. */
export const LOG_PATH = '.scoresheet/training.jsonl';
