import { basename, dirname, join } from 'node:path';
import { EntryContext, type FileContext } from '../entry-context.js';
import {
  createMisplacedSection,
  GATEWAY_KEY,
  MISPLACED_MESSAGE,
  mentionsGatewaySection,
  readGatewaySection,
} from '../gateway/read-gateway-section.js';
import { detectDialect, detectOwnDialect, getPrimaryList, getProjectRoot } from '../hosts/detect-dialect.js';
import type { Dialect } from '../hosts/dialect.js';
import { listHostConfigs } from '../hosts/find-host-configs.js';
import { HOST_NAMES, type HostName } from '../hosts/host-names.js';
import { HOSTS, TOWER } from '../hosts/hosts.js';
import { formatSuggestion, nearest } from '../nearest.js';
import { CONFIG_NAMES, type PathContext, resolvePath, resolveTemplate } from '../paths.js';
import { ConfigError, createNotFoundError, createReadError } from '../problems.js';
import {
  type ConfigNode,
  createMap,
  getMember,
  getNestedMember,
  isNull,
  type MapNode,
} from '../syntax/config-node.js';
import { fromObject } from '../syntax/from-object.js';
import { assertRootMap, parseFile } from '../syntax/parse-file.js';
import { getCanonicalPath, type TrackedFileSystem } from '../tracked-file-system.js';
import type { GatewaySection } from '../types.js';
import { type ImportTarget, importValidator, parseImportTarget } from '../validation/import-validator.js';
import {
  addChainVariable,
  CHAIN_VARIABLE,
  formatChain,
  getServedFiles,
  isStartedFrom,
} from './loop-detection.js';
import { createProblemEntry, type RankedEntry, readDocument } from './read-document.js';

/** The entries of each file at its last successful load. */
export type LastGoodEntries = Map<string, RankedEntry[]>;

const LOCK_FILE_NAME = 'tools.lock.json';
const NO_SERVER_LIST = 'This file has no list of servers, such as "mcp_servers" or "mcpServers".';

/** Performs one load of a file and its imports. Entries are returned in order of precedence. */
export class ConfigLoader {
  readonly fileSystem: TrackedFileSystem;
  /** The `mcp_gateway` section of the main file, once it is loaded. */
  gateway: GatewaySection | undefined;
  lockFile: string | undefined;
  /** Set if the config is a directory, in which a new file could shadow the current one. */
  directory: string | undefined;
  readonly #paths: PathContext;

  readonly #lastGood: LastGoodEntries;
  readonly #emptyFiles = new Set<string>();
  readonly #visited = new Set<string>();
  /** The canonical paths of the file being read and of its importers. */
  readonly #importStack: string[] = [];
  readonly #isOnImportStack = (file: string): boolean => this.#importStack.includes(file);
  /** True until the main document is read. Imports, and files found by a host's name, are never that. */
  #isMainPending = true;

  constructor(paths: PathContext, fileSystem: TrackedFileSystem, lastGood: LastGoodEntries) {
    this.#paths = paths;
    this.fileSystem = fileSystem;
    this.#lastGood = lastGood;
  }

  async loadDirectory(dir: string): Promise<RankedEntry[]> {
    const directory = resolvePath(dir, this.#paths);
    const [file, ...shadowedFiles] = CONFIG_NAMES.map((name) => join(directory, name)).filter((path) =>
      this.fileSystem.exists(path),
    );
    if (file === undefined)
      throw createNotFoundError(
        { file: directory },
        `The directory contains none of ${CONFIG_NAMES.join(', ')}.`,
      );
    this.#assertNoLoop(file);
    this.#trackLockFile(file);
    this.directory = directory;
    const shadowed = shadowedFiles.map((path) =>
      createProblemEntry(
        { file: path },
        'warning',
        `This file is not read, as ${basename(file)} comes first.`,
      ),
    );
    return this.#loadFile(file, async (root) => {
      const entries = await this.#loadSettings(root);
      const misplaced = shadowedFiles.find((path) => mentionsGatewaySection(path, this.fileSystem));
      if (misplaced) this.gateway ??= createMisplacedSection({ file: misplaced });
      // The shadowed file may belong to another program.
      if (entries.length > 0) return entries;
      return shadowed.length > 0 || hasServerList(root, TOWER)
        ? shadowed
        : [createProblemEntry({ file }, 'warning', NO_SERVER_LIST)];
    });
  }

  /** Throws if none of its files can be read. */
  async loadTarget(pathOrHostName: string, host: HostName | undefined): Promise<RankedEntry[]> {
    const target = { host, ...parseImportTarget(pathOrHostName) };
    const files = this.#resolveFiles(target, this.#paths.root);
    for (const file of files) this.#assertNoLoop(file);
    this.#trackLockFile(files[0] as string);
    this.#isMainPending = target.path !== undefined;
    const { entries, errors } = await this.#loadFiles(files, target);
    const nonEmptyFiles = files.filter((file) => !this.#emptyFiles.has(file));
    if (errors.length === 0 || errors.length < nonEmptyFiles.length) return entries;
    const warnings = entries.filter(({ location }) => this.#emptyFiles.has(location.file ?? ''));
    throw new ConfigError([...errors, ...warnings].flatMap(({ problems }) => problems));
  }

  async loadObject(settings: object): Promise<RankedEntry[]> {
    return this.#loadSettings(assertRootMap(fromObject(settings, {})));
  }

  /** Returns the entries of `root`, followed by those of its imports. */
  async #loadSettings(root: MapNode, dialect: Dialect = detectOwnDialect(root)): Promise<RankedEntry[]> {
    const { file } = root.location;
    const paths = file ? { ...this.#paths, root: getProjectRoot(file, dialect, this.#paths) } : this.#paths;
    const fileContext = {
      dialect,
      paths,
      fileSystem: this.fileSystem,
      directory: file ? dirname(file) : paths.root,
    };
    const chain = formatChain(this.#importStack, paths.env);
    const entries = this.#readGateway(root, fileContext).concat(
      (await readDocument(root, fileContext)).map((entry) => this.#guardAgainstLoop(entry, chain)),
    );
    const imports = getMember(root, 'imports');
    if (imports && !isNull(imports) && !('project' in dialect)) {
      for (const item of imports.kind === 'list' ? imports.items : [imports]) {
        for (const entry of await this.#loadImport(item, { ...fileContext, dialect: TOWER }))
          entries.push(entry);
      }
    }
    return entries;
  }

  /** The stamp makes a watch report changes of the lock file. */
  #trackLockFile(configFile: string): void {
    this.lockFile = join(dirname(configFile), LOCK_FILE_NAME);
    this.fileSystem.exists(this.lockFile);
  }

  #readGateway(root: MapNode, fileContext: FileContext): RankedEntry[] {
    if (this.#isMainPending) {
      this.#isMainPending = false;
      this.gateway = readGatewaySection(root, { ...fileContext, dialect: TOWER });
      return [];
    }
    const location = getMember(root, GATEWAY_KEY)?.location;
    if (!location) return [];
    if (this.gateway || fileContext.dialect !== TOWER)
      return [createProblemEntry(location, 'warning', MISPLACED_MESSAGE)];
    this.gateway = createMisplacedSection(location);
    return [];
  }

  #guardAgainstLoop(entry: RankedEntry, chain: string): RankedEntry {
    const { definition, location, name } = entry;
    if (!definition || definition.disabled) return entry;
    if (getServedFiles(definition, this.#paths, this.fileSystem).some(this.#isOnImportStack)) {
      return createProblemEntry(
        location,
        'warning',
        `"${name}" is skipped, as it starts Tower on this same config.`,
        name,
      );
    }
    addChainVariable(definition, chain);
    return entry;
  }

  async #loadImport(item: ConfigNode, fileContext: FileContext): Promise<RankedEntry[]> {
    const context = new EntryContext(fileContext);
    const target = importValidator.read(item, context);
    const importEntry = { location: item.location, problems: context.problems };
    if (!target) return [importEntry];
    try {
      return [
        importEntry,
        ...(await this.#loadFiles(this.#resolveFiles(target, fileContext.directory), target)).entries,
      ];
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      if (!(error.missing && target.optional))
        context.error(item.location, `The import failed. ${error.message}`);
      return [importEntry];
    }
  }

  /** An unreadable file yields its last good entries, so that a partial save does not stop its servers. */
  async #loadFiles(
    files: string[],
    target: ImportTarget,
  ): Promise<{ entries: RankedEntry[]; errors: ConfigError[] }> {
    let entries: RankedEntry[] = [];
    const errors: ConfigError[] = [];
    for (const file of files) {
      try {
        entries = entries.concat(
          await this.#loadFile(file, (root) => this.#loadDetected(file, root, target), target.host),
        );
      } catch (error) {
        if (!(error instanceof ConfigError)) throw error;
        errors.push(error);
        entries = entries.concat(
          [{ location: { file }, problems: error.problems }],
          this.#lastGood.get(file) ?? [],
        );
      }
    }
    return { entries: moveOverridesFirst(entries), errors };
  }

  async #loadDetected(file: string, root: MapNode, { path, host }: ImportTarget): Promise<RankedEntry[]> {
    const dialect = host ? HOSTS[host] : detectDialect(file, root);
    const entries = await this.#loadSettings(root, dialect);
    return entries.length > 0 || hasServerList(root, dialect) || path === undefined
      ? entries
      : [createProblemEntry({ file }, 'warning', NO_SERVER_LIST)];
  }

  async #loadFile(
    file: string,
    read: (root: MapNode) => Promise<RankedEntry[]>,
    host?: HostName,
  ): Promise<RankedEntry[]> {
    const id = getCanonicalPath(file);
    if (isStartedFrom(file, this.#paths.env))
      return [
        createProblemEntry(
          { file },
          'warning',
          'This import is skipped, as a server in it started this process.',
        ),
      ];
    if (this.#importStack.includes(id))
      return [createProblemEntry({ file }, 'warning', 'This file imports itself; it is read once.')];
    if (this.#visited.has(id)) return [];
    this.#visited.add(id);
    this.#importStack.push(id);
    try {
      const text = this.fileSystem.readText(file);
      if (text.trim() === '') return this.#loadEmptyFile(file, host);
      const entries = await read(await parseFile(text, file));
      this.#lastGood.set(file, entries);
      return entries;
    } finally {
      this.#importStack.pop();
    }
  }

  /** Hosts create empty files. But editors truncate a file before writing it, which is not "no servers". */
  #loadEmptyFile(file: string, host?: HostName): RankedEntry[] {
    const dialect = host ? HOSTS[host] : detectDialect(file, createMap({ file }));
    const message = `The file is empty. For no servers, give an empty "${getPrimaryList(dialect).join('.')}".`;
    const hadServers = this.#lastGood.get(file)?.some(({ name }) => name !== undefined);
    if (!('project' in dialect) || hadServers || this.#isMainPending)
      throw createReadError({ file }, message);
    this.#emptyFiles.add(file);
    return [createProblemEntry({ file }, 'warning', message)];
  }

  #assertNoLoop(file: string): void {
    if (!isStartedFrom(file, this.#paths.env)) return;
    const advice = `Remove the entry that starts Tower, or unset ${CHAIN_VARIABLE} if this is intended.`;
    throw createReadError({ file }, `Config loop: a server in this config started this process. ${advice}`);
  }

  /** Resolves `path` against `directory`, then the project root. Throws if no file exists. */
  #resolveFiles({ path, host }: ImportTarget, directory: string): string[] {
    if (path === undefined) return this.#resolveHostFiles(host as HostName);
    const candidates = [directory, this.#paths.root].map((root) =>
      resolvePath(path, { ...this.#paths, root }),
    );
    const file = candidates.find((candidate) => this.fileSystem.exists(candidate));
    if (file !== undefined) return [file];
    const hint = /[./\\]/.test(path) ? '' : formatSuggestion(nearest(path, HOST_NAMES, 1));
    throw createNotFoundError({ file: candidates[0] }, `There is no such file.${hint}`);
  }

  #resolveHostFiles(host: HostName): string[] {
    const entry = listHostConfigs(host, this.#paths, this.fileSystem).map(({ file }) => file);
    if (entry.length > 0) return entry;
    const { title, project, user } = HOSTS[host];
    const candidates = [...project, ...user].map((template) => resolveTemplate(template, this.#paths));
    throw createNotFoundError({}, `${title} has no config at ${candidates.join(' or ')}.`);
  }
}

/** `isProjectOverride` ranks these entries only, so it must not propagate to the importing file. */
function moveOverridesFirst(entries: RankedEntry[]): RankedEntry[] {
  const overrides = entries.filter(({ isProjectOverride }) => isProjectOverride);
  if (overrides.length === 0) return entries;
  return [
    ...overrides.map((entry) => ({ ...entry, isProjectOverride: false })),
    ...entries.filter(({ isProjectOverride }) => !isProjectOverride),
  ];
}

function hasServerList(root: MapNode, dialect: Dialect): boolean {
  return [['imports'], ...dialect.lists].some((keys) => getNestedMember(root, keys));
}
