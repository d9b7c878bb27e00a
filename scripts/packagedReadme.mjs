/**
 * The README as VS Code's page for the extension can show it. That page drops every picture and link that is not on
 * the web, where the project has no address. So pictures go, and a link becomes the name of its file in the source.
 *
 * @param {string} readme
 */
export function packagedReadme(readme) {
  return readme
    .replace(/^!\[[^\]]*\]\((?!https:)[^)]*\)\n\n/gm, '')
    .replace(/\[([^\]]*)\]\((?!https:|#)([^)#]*)[^)]*\)/g, (_, words, path) =>
      words === path ? `\`${path}\`` : `${words} (\`${path}\`)`,
    );
}
