import { basename, dirname, resolve, sep } from 'node:path';
import { type PathContext, resolveTemplate } from '../paths.js';
import { type ConfigNode, getMember, getNestedMember, getText, type MapNode } from '../syntax/config-node.js';
import { type Dialect, type Host, PROJECT } from './dialect.js';
import { ANY_HOST, HOSTS, TOWER } from './hosts.js';

/** File names that several hosts use; the directory identifies the host. */
const COMMON_NAME = /^(mcp\.json|settings\.json|config\.\w+)$/;

/** Detects the dialect of Tower's own config file, which may also contain other programs' settings. */
export function detectOwnDialect(root: MapNode): Dialect {
  return root.members.has('mcpServers') && !root.members.has('mcp_servers') ? detectByEntryKeys(root) : TOWER;
}

/** Detects the dialect by the file path, else by the top-level keys, else by the entry keys. */
export function detectDialect(file: string, root: MapNode): Dialect {
  if (/\.toml$/i.test(file)) return getMember(root, 'mcp_servers')?.kind === 'list' ? TOWER : HOSTS.codex;
  if (root.members.has('mcp_servers')) return TOWER;
  const hostByPath = Object.values(HOSTS).find((host) =>
    [...host.project, ...host.user].some((template) => matchesTemplate(file, template)),
  );
  const hasServers = ({ lists }: Dialect): boolean => lists.some((keys) => getNestedMember(root, keys));
  if (hostByPath && hasServers(hostByPath)) return hostByPath;
  if (hasServers(ANY_HOST)) return detectByEntryKeys(root);
  if (getText(getMember(root, '$schema'))?.includes('opencode')) return HOSTS.opencode;
  if (hasServers(HOSTS.vscode)) return HOSTS.vscode;
  return hostByPath ?? [HOSTS.zed, HOSTS.opencode].find(hasServers) ?? (isBareList(root) ? ANY_HOST : TOWER);
}

/** The key path of the list that a new file of `dialect` would have. */
export function getPrimaryList({ lists }: Dialect): string[] {
  return lists.find((keys) => !keys.includes(PROJECT)) as string[];
}

/** Plugins and snippets may omit the top-level key. */
export function isBareList(root: MapNode): boolean {
  const entries = [...root.members.values()];
  return (
    entries.length > 0 && entries.every((entry) => getMember(entry, 'command') ?? getMember(entry, 'url'))
  );
}

/** Returns the root of the project that contains a host's file, which may differ from `paths.root`. */
export function getProjectRoot(file: string, dialect: Dialect, paths: PathContext): string {
  const { project = [], user = [] }: Partial<Host> = dialect;
  if (user.some((template) => resolveTemplate(template, paths) === file)) return paths.root;
  const template = project.find((template) => endsWith(file, template));
  return template === undefined ? paths.root : resolve(file, ...template.split('/').map(() => '..'));
}

/** Returns the node at `keys`, where `PROJECT` matches the project root with either path separator. */
export function getByKeyPath(root: MapNode, keys: string[], project: string): ConfigNode | undefined {
  const getAt = (name: string): ConfigNode | undefined =>
    getNestedMember(
      root,
      keys.map((key) => (key === PROJECT ? name : key)),
    );
  return getAt(project) ?? getAt(project.replaceAll(sep, '/'));
}

function detectByEntryKeys(root: MapNode): Dialect {
  const servers = getMember(root, 'mcpServers');
  const entries = servers?.kind === 'map' ? [...servers.members.values()] : [];
  const [host, ...others] = Object.values(HOSTS).filter(({ distinctiveKeys }) =>
    distinctiveKeys?.some((key) => entries.some((entry) => getMember(entry, key))),
  );
  if (!host || others.length > 0) return ANY_HOST;
  // A heuristic match selects units, but must not leave variables unexpanded or read other files.
  return {
    ...ANY_HOST,
    keys: host.keys,
    variables: [...ANY_HOST.variables, ...host.variables],
    toggles: host.toggles?.map((toggle) => ({ ...toggle, files: [] })),
  };
}

function matchesTemplate(file: string, template: string): boolean {
  const name = basename(template);
  if (!COMMON_NAME.test(name) && !template.endsWith('/')) return basename(file) === name;
  return endsWith(file, template.replace(/^(~|<\w+>)\//, ''));
}

function endsWith(file: string, template: string): boolean {
  const path = template.endsWith('/') ? dirname(file) + sep : file;
  return path.replaceAll(sep, '/').toLowerCase().endsWith(`/${template.toLowerCase()}`);
}
