import { assertOption } from '@x/protocol/internal';
import { HOST_NAMES, type HostName } from '../hosts/host-names.js';
import type { ConfigLoader, LastGoodEntries } from '../loading/config-loader.js';
import type { RankedEntry } from '../loading/read-document.js';
import { createPathContext } from '../paths.js';
import { createProblem } from '../problems.js';
import { TrackedFileSystem } from '../tracked-file-system.js';
import type {
  Config,
  ConfigSource,
  Problem,
  ServerDefinition,
  ServerOrigin,
  SourceOptions,
} from '../types.js';
import { assertSourceOptions } from './source-options.js';
import { watchFiles } from './watch-files.js';

export interface FileSourceOptions extends SourceOptions {
  /** The dialect of the file. Default: detected. */
  host?: HostName;
}

/** Reads a config file of Tower or another host, or all files of a host given a name such as `cursor`. */
export function fileSource(pathOrHostName: string, options: FileSourceOptions = {}): Required<ConfigSource> {
  assertSourceOptions(options, 'host');
  const { host } = options;
  assertOption(host === undefined || HOST_NAMES.includes(host), 'host', `one of ${HOST_NAMES.join(', ')}`, {
    received: host,
  });
  assertOption(typeof pathOrHostName === 'string', 'pathOrHostName', 'a path or the name of a host', {
    received: pathOrHostName,
  });
  return createSource(options, (loader) => loader.loadTarget(pathOrHostName, host));
}

/** Reads `config.json` in `dir`, else `config.yaml`, else `config.yml`. */
export function dirSource(dir: string, options: SourceOptions = {}): Required<ConfigSource> {
  assertSourceOptions(options);
  return createSource(options, (loader) => loader.loadDirectory(dir));
}

/** Reads an object shaped like a config file, again at each load. */
export function memorySource(settings: object, options: SourceOptions = {}): Required<ConfigSource> {
  assertSourceOptions(options);
  return createSource(options, (loader) => loader.loadObject(settings));
}

function createSource(
  options: SourceOptions,
  read: (loader: ConfigLoader) => Promise<RankedEntry[]>,
): Required<ConfigSource> {
  const lastGood: LastGoodEntries = new Map();
  let watched: ReadonlyMap<string, string> | undefined;

  async function load(): Promise<Config> {
    const paths = createPathContext(options);
    const fileSystem = new TrackedFileSystem();
    watched ??= fileSystem.stamps;
    try {
      const { ConfigLoader } = await import('../loading/config-loader.js');
      const loader = new ConfigLoader(paths, fileSystem, lastGood);
      return toConfig(await read(loader), loader);
    } finally {
      watched = fileSystem.stamps;
    }
  }

  return {
    load,
    watch(onChange) {
      // Only a load determines the files to watch. The caller's own load reports any error.
      if (!watched) load().catch(() => {});
      return watchFiles(() => watched ?? new Map(), onChange);
    },
  };
}

/** The first entry of a name wins even if invalid, so that a typo cannot select another server. */
function toConfig(entries: RankedEntry[], loader: ConfigLoader): Config {
  const { gateway, lockFile } = loader;
  const origins = new Map<string, ServerOrigin>();
  const disabledNames = new Set<string>();
  const servers: ServerDefinition[] = [];
  const problems = gateway?.status === 'invalid' ? [...gateway.problems] : [];
  for (const { name, location, definition, problems: entryProblems } of entries) {
    if (name !== undefined) {
      const origin = {
        file: location.file,
        path: location.path,
        line: location.line,
        column: location.column,
      };
      const winner = origins.getOrInsert(name, origin);
      if (winner !== origin) {
        if (!disabledNames.has(name)) problems.push(createDuplicateWarning(name, origin, winner));
        continue;
      }
      if (definition?.disabled) disabledNames.add(name);
      if (definition) servers.push(addConfigPaths(definition, loader));
    }
    for (const problem of entryProblems) problems.push(problem);
  }
  return {
    servers,
    problems,
    ...(origins.size > 0 && { origins }),
    ...(gateway && { gateway }),
    ...(lockFile && { lockFile }),
  };
}

function createDuplicateWarning(name: string, origin: ServerOrigin, winner: ServerOrigin): Problem {
  const winnerLocation = [winner.path, winner.file].filter(Boolean).join(' in ');
  const message = `Duplicate name "${name}": ${winnerLocation} comes first and wins.`;
  return { ...createProblem(origin, 'warning', message), server: name };
}

function addConfigPaths(server: ServerDefinition, { directory, fileSystem }: ConfigLoader): ServerDefinition {
  if (!server.sandbox?.write) return server;
  const paths = [...(directory ? [directory] : []), ...fileSystem.stamps.keys()];
  const existingPaths = paths.filter((path) => fileSystem.exists(path)).sort();
  return existingPaths.length > 0 ? { ...server, config_paths: existingPaths } : server;
}
