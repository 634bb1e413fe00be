import { printable, TowerError } from '@x/protocol';
import type { SourceLocation } from './syntax/config-node.js';
import type { Problem } from './types.js';

/** Thrown when no config could be read. */
export class ConfigError extends TowerError {
  readonly problems: Problem[];
  /** True if the file does not exist. */
  readonly missing: boolean;

  constructor(problems: Problem[], { missing = false }: { missing?: boolean } = {}) {
    super('CONFIG_INVALID', problems.map(describeProblem).join('\n'));
    this.problems = problems;
    this.missing = missing;
  }
}

/** Formats a problem as one printable line, `file:line:column path: message`, omitting unknown parts. */
export function describeProblem({ file, line, column, path, message }: Problem): string {
  const where = [[file, line, column].filter(Boolean).join(':'), path].filter(Boolean).join(' ');
  return printable(where === '' ? message : `${where}: ${message}`).replaceAll('\n', ' ');
}

export function createProblem(
  location: SourceLocation,
  severity: Problem['severity'],
  message: string,
): Problem {
  const { file, path, line, column } = location;
  return { severity, message, ...(file && { file }), ...(path && { path }), ...(line && { line, column }) };
}

export function createReadError(location: SourceLocation, message: string): ConfigError {
  return new ConfigError([createProblem(location, 'error', message)]);
}

export function createNotFoundError(location: SourceLocation, message: string): ConfigError {
  return new ConfigError([createProblem(location, 'error', message)], { missing: true });
}

/** Collects problems. Messages never quote a value, since any value may be a secret. */
export class ProblemCollector {
  readonly problems: Problem[] = [];
  /** True once an error is reported. */
  failed = false;

  error(location: SourceLocation, message: string): undefined {
    this.problems.push(createProblem(location, 'error', message));
    this.failed = true;
  }

  warn(location: SourceLocation, message: string): undefined {
    this.problems.push(createProblem(location, 'warning', message));
  }
}
