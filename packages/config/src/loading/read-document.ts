import type { FileContext } from '../entry-context.js';
import { getByKeyPath, isBareList } from '../hosts/detect-dialect.js';
import { type Dialect, PROJECT } from '../hosts/dialect.js';
import { TOWER } from '../hosts/hosts.js';
import { readToggles } from '../hosts/toggles.js';
import { formatSuggestion, nearest } from '../nearest.js';
import { createProblem } from '../problems.js';
import {
  type ConfigNode,
  getMember,
  isNull,
  type MapNode,
  type SourceLocation,
} from '../syntax/config-node.js';
import type { Problem } from '../types.js';
import { createEntryReader, type EntryReader, type ParsedEntry } from './entry-reader.js';

/** A parsed entry, or a holder of problems that concern no server. */
export interface RankedEntry extends ParsedEntry {
  /** Set for a user-level entry that is specific to this project; it overrides the host's other files. */
  isProjectOverride?: boolean;
}

export function createProblemEntry(
  location: SourceLocation,
  severity: Problem['severity'],
  message: string,
  server?: string,
): RankedEntry {
  return {
    location,
    problems: [{ ...createProblem(location, severity, message), ...(server && { server }) }],
  };
}

/** Parses the servers that a file defines, without its imports. */
export async function readDocument(root: MapNode, fileContext: FileContext<Dialect>): Promise<RankedEntry[]> {
  const { dialect, paths } = fileContext;
  dialect.normalize?.(root);
  const read = createEntryReader(fileContext, await readToggles(root, fileContext));
  const lists = dialect.lists.flatMap((keys) => {
    const node = getByKeyPath(root, keys, paths.root);
    return node ? [{ node, isProjectOverride: keys.includes(PROJECT) }] : [];
  });
  if (lists.length === 0 && dialect !== TOWER && isBareList(root)) return readServerList(root, read);
  let entries = checkTopLevel(root, fileContext);
  for (const { node, isProjectOverride } of lists) {
    const listed = await readServerList(node, read);
    entries = entries.concat(
      isProjectOverride ? listed.map((entry) => ({ ...entry, isProjectOverride })) : listed,
    );
  }
  return entries;
}

/** Unknown top-level keys belong to other programs; only near misses of `knownKeys` are reported. */
function checkTopLevel(root: MapNode, { dialect }: FileContext<Dialect>): RankedEntry[] {
  const knownKeys = [...dialect.lists.map(([key = '']) => key), ...(dialect === TOWER ? ['imports'] : [])];
  const distinctiveKeys = knownKeys.filter((key) => /servers|imports/i.test(key));
  const misspelled = [...root.members].flatMap(([key, node]) => {
    const [intendedKey] = knownKeys.includes(key) ? [] : nearest(key, distinctiveKeys, 1);
    // The first letter excludes `exports`, `reports` and `ports`.
    if (!intendedKey || node.kind === 'scalar' || key[0]?.toLowerCase() !== intendedKey[0]) return [];
    return createProblemEntry(
      node.location,
      'warning',
      `This key is ignored.${formatSuggestion([intendedKey])}`,
    );
  });
  const duplicates = (root.duplicates ?? [])
    .filter(([key]) => knownKeys.includes(key))
    .map(([, { location }]) =>
      createProblemEntry(location, 'error', 'Duplicate key: only the last value is used. Merge the two.'),
    );
  const misplaced = [...root.members]
    .filter(
      ([key, node]) => !root.members.has('mcp_servers') && !knownKeys.includes(key) && looksLikeServer(node),
    )
    .map(([, { location }]) =>
      createProblemEntry(
        location,
        'warning',
        'This value looks like a server entry, but is outside the list of servers. Check the braces.',
      ),
    );
  return [...misspelled, ...duplicates, ...misplaced];
}

/** Other settings also have a `command` or a `url`, so a second server key is required. */
function looksLikeServer(node: ConfigNode): boolean {
  const has = (key: string): boolean => getMember(node, key) !== undefined;
  return (has('command') && (has('args') || has('env'))) || (has('url') && (has('type') || has('headers')));
}

async function readServerList(node: ConfigNode, read: EntryReader): Promise<RankedEntry[]> {
  if (isNull(node))
    return [
      createProblemEntry(node.location, 'warning', 'The server list has no value. For no servers, write [].'),
    ];
  if (node.kind === 'scalar')
    return [
      createProblemEntry(node.location, 'error', 'Expected a list of servers, or a map of them by name.'),
    ];
  if (node.kind === 'list') return readEntries(node.items, [], read);
  // A single YAML list item without its dash.
  if (getMember(node, 'name')?.kind === 'scalar') return [await read(node)];
  // JSON parsers, and therefore the hosts, keep the last of two equal keys.
  const duplicates = (node.duplicates ?? []).map(([name, { location }]) =>
    createProblemEntry(location, 'error', `Duplicate name "${name}": only the last entry is used.`, name),
  );
  return [...duplicates, ...(await readEntries([...node.members.values()], [...node.members.keys()], read))];
}

/** `keys` is empty for a list. */
async function readEntries(items: ConfigNode[], keys: string[], read: EntryReader): Promise<RankedEntry[]> {
  const entriesByName = new Map<string, ParsedEntry>();
  const entries: RankedEntry[] = [];
  for (let index = 0; index < items.length; index++) {
    const item = items[index] as ConfigNode;
    const result = read(item, keys.at(index));
    const entry = result instanceof Promise ? await result : result;
    // Short-lived nodes cost the garbage collector nothing.
    if (item.kind === 'map') item.releaseMembers();
    const { name, location } = entry;
    const first = name === undefined ? entry : entriesByName.getOrInsert(name, entry);
    entries.push(
      first !== entry
        ? createProblemEntry(
            location,
            'error',
            `Duplicate name "${name}": only ${first.location.path} is used.`,
            name,
          )
        : entry,
    );
  }
  return entries;
}
