import type { Template } from './newGame';

export function smallGameTemplates(): Template[] {
  return [];
}
