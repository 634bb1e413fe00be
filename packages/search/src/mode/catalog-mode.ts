import type {
  CallOptions,
  RawJson,
  SearchStatus,
  Tool,
  ToolCatalog,
  ToolMode,
  ToolResult,
} from '@x/protocol';
import { createErrorResult, createTextResult } from '@x/protocol/internal';
import { DEFAULT_LIMIT, MAX_QUERY_LENGTH, type SearchOptions, ToolSearch } from '../tool-search.js';
import { getVisibleTools, type RoutedTool } from '../visible-tools.js';
import { DESCRIBE_TOOL, MAX_LIMIT, SEARCH_TOOL } from './mode-tools.js';
import { readScalar } from './read-scalar.js';
import { summarizeText } from './summarize-text.js';

const MAX_LISTED_SERVERS = 50;

/** The `search_tools` and `describe_tool` of a mode. A subclass formats their results, and adds a tool that calls. */
export abstract class CatalogMode implements ToolMode, AsyncDisposable {
  abstract readonly tools: readonly Tool[];
  readonly search: ToolSearch;

  constructor(options: SearchOptions = {}) {
    this.search = new ToolSearch(options);
  }

  protected abstract formatMatches(matches: RoutedTool[]): string | Promise<string>;
  protected abstract formatDefinition(tool: RoutedTool): string | Promise<string>;
  protected abstract executeCall(
    catalog: ToolCatalog,
    args: RawJson,
    options: CallOptions,
  ): Promise<ToolResult | RawJson>;

  callTool(
    catalog: ToolCatalog,
    name: string,
    args: RawJson,
    options: CallOptions,
  ): Promise<ToolResult | RawJson> {
    if (name === SEARCH_TOOL.name) return this.#searchTools(catalog, args, options);
    if (name === DESCRIBE_TOOL.name) return this.#describeTool(catalog, args);
    return this.executeCall(catalog, args, options);
  }

  prepare(catalog: ToolCatalog): void {
    // The next call repeats a failed listing, and reports its error.
    this.search.prepare(catalog).catch(() => {});
  }

  getStatus(): SearchStatus {
    return this.search.getStatus();
  }

  close(): Promise<void> {
    return this.search.close();
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.close();
  }

  /** `name` is a listed name, or any other that routes to a listed tool. */
  protected async findTool(catalog: ToolCatalog, name: string): Promise<RoutedTool | undefined> {
    const { byName, byServer } = await getVisibleTools(catalog);
    const route = catalog.resolveTool(name);
    return byName.get(name) ?? (route && byServer.get(route.server)?.get(route.tool));
  }

  protected formatName({ definition }: RoutedTool): string {
    return definition.name;
  }

  /** Suggests only tools of `catalog`, so a tool that the caller may not use looks like one that does not exist. */
  protected async explainUnknownTool(catalog: ToolCatalog, name: string): Promise<string> {
    const shortName = summarizeText(name);
    const suggestions = (await this.#findMatches(catalog, shortName, 3)).map((tool) => this.formatName(tool));
    const hint = suggestions.length > 0 ? ` Similar tools: ${suggestions.join(', ')}.` : '';
    return `No server found for tool: ${shortName}.${hint} Use search_tools to find one.`;
  }

  async #searchTools(catalog: ToolCatalog, args: RawJson, { signal }: CallOptions): Promise<ToolResult> {
    const query = readScalar(args, 'query');
    const limit = readScalar(args, 'limit') ?? DEFAULT_LIMIT;
    if (typeof query !== 'string' || query.length > MAX_QUERY_LENGTH)
      return createErrorResult(`"query" must be a string of at most ${MAX_QUERY_LENGTH} characters.`);
    if (typeof limit !== 'number' || !Number.isInteger(limit) || limit < 1 || limit > MAX_LIMIT)
      return createErrorResult(`"limit" must be an integer from 1 to ${MAX_LIMIT}.`);
    const matches = await this.#findMatches(catalog, query, limit, signal);
    if (matches.length > 0) return createTextResult(await this.formatMatches(matches));
    const { byServer } = await getVisibleTools(catalog);
    const servers = [...byServer]
      .slice(0, MAX_LISTED_SERVERS)
      .map(([name, { size }]) => `${name} (${size} tools)`);
    return createTextResult(
      servers.length > 0
        ? `No tool matches. Try other keywords, or a server's name: ${servers.join(', ')}.`
        : 'No tool matches, since no tools are available.',
    );
  }

  async #describeTool(catalog: ToolCatalog, args: RawJson): Promise<ToolResult> {
    const name = readScalar(args, 'name');
    if (typeof name !== 'string')
      return createErrorResult('"name" must be the name of a tool from search_tools.');
    const tool = await this.findTool(catalog, name);
    return tool
      ? createTextResult(await this.formatDefinition(tool))
      : createErrorResult(await this.explainUnknownTool(catalog, name));
  }

  async #findMatches(
    catalog: ToolCatalog,
    query: string,
    limit: number,
    signal?: AbortSignal,
  ): Promise<RoutedTool[]> {
    const { byName } = await getVisibleTools(catalog);
    const matches = await this.search.findTools(catalog, query, { limit, signal });
    return matches.flatMap(({ name }) => byName.get(name) ?? []);
  }
}
