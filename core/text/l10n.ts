// Over VS Code's own localisation library. Messages stay English until the language server hands it a bundle.
import { t as translate } from '@vscode/l10n';

/**
 * Each message, split once into text and argument numbers. The library would run a regular expression at every call.
 */
const templates = new Map<string, readonly string[]>();

export function t(message: string, ...values: (string | number | boolean)[]): string {
  const template = translate(message);
  if (values.length === 0) return template;
  let parts = templates.get(template);
  if (!parts) templates.set(template, (parts = template.split(/\{(\d+)\}/)));
  let text = parts[0];
  for (let at = 1; at < parts.length; at += 2)
    text += `${values[Number(parts[at])] ?? `{${parts[at]}}`}${parts[at + 1]}`;
  return text;
}
