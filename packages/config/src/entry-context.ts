import type { PathContext } from './paths.js';
import { ConfigError, ProblemCollector } from './problems.js';
import type { SourceLocation } from './syntax/config-node.js';
import type { TrackedFileSystem } from './tracked-file-system.js';

/** One variable notation, such as `${env:NAME}`. */
export interface VariableSyntax {
  pattern: RegExp;
  /** Receives the groups of `pattern`. Returns `undefined` after it has reported an error. */
  resolve(groups: string[], location: SourceLocation, context: EntryContext): string | undefined;
}

/** The part of a dialect that variable expansion needs. */
export interface VariableDialect {
  title: string;
  variables: VariableSyntax[];
  /** What the host makes of an unset environment variable. Default: an error. */
  unsetVariable?: 'empty' | 'literal' | 'empty in env';
}

/** The state that all entries of a file share. */
export interface FileContext<Dialect extends VariableDialect = VariableDialect> {
  dialect: Dialect;
  paths: PathContext;
  fileSystem: TrackedFileSystem;
  /** The directory of the config file. */
  directory: string;
}

export interface ValidationOptions {
  /** Makes an unknown key an error, and a key without a value in a file too. */
  isStrict?: boolean;
}

/** The state of parsing one entry: its file's context, and the problems and secrets found so far. */
export class EntryContext extends ProblemCollector implements FileContext {
  readonly dialect: VariableDialect;
  readonly paths: PathContext;
  readonly fileSystem: TrackedFileSystem;
  readonly directory: string;
  /** Unset until the first secret is added. */
  secrets: Set<string> | undefined;
  readonly isStrict: boolean;
  /** The location of the first `${tenant}`. */
  tenantLocation: SourceLocation | undefined;

  constructor(
    { dialect, paths, fileSystem, directory }: FileContext,
    { isStrict = false }: ValidationOptions = {},
  ) {
    super();
    this.isStrict = isStrict;
    this.dialect = dialect;
    this.paths = paths;
    this.fileSystem = fileSystem;
    this.directory = directory;
  }

  addSecret(secret: string): void {
    if (secret === '') return;
    this.secrets ??= new Set();
    this.secrets.add(secret);
  }

  /** Reads a file that the entry references at `location`. A failure becomes an error of the entry. */
  readFile(file: string, location: SourceLocation): string | undefined {
    try {
      return this.fileSystem.readText(file);
    } catch (error) {
      if (!(error instanceof ConfigError)) throw error;
      return this.error(location, error.message);
    }
  }
}
