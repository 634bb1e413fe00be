import {
  type CallOptions,
  RawJson,
  stringifyJson,
  type Tool,
  type ToolCatalog,
  type ToolResult,
} from '@x/protocol';
import { createErrorResult, isObject } from '@x/protocol/internal';
import type { RoutedTool } from '../visible-tools.js';
import { CatalogMode } from './catalog-mode.js';
import { CALL_TOOL, DESCRIBE_TOOL, SEARCH_TOOL } from './mode-tools.js';
import { readScalar } from './read-scalar.js';
import { summarizeText } from './summarize-text.js';

/** Lists three tools that search, describe and call all others. */
export class SearchMode extends CatalogMode {
  readonly tools: readonly Tool[] = [SEARCH_TOOL, DESCRIBE_TOOL, CALL_TOOL];

  protected formatMatches(matches: RoutedTool[]): string {
    return matches.map(({ definition }) => summarizeTool(definition)).join('\n');
  }

  protected formatDefinition({ definition }: RoutedTool): string {
    return stringifyJson(definition);
  }

  protected async executeCall(
    catalog: ToolCatalog,
    args: RawJson,
    options: CallOptions,
  ): Promise<ToolResult | RawJson> {
    const name = readScalar(args, 'name');
    const toolArguments = readToolArguments(args);
    if (typeof name !== 'string' || !toolArguments?.isObject)
      return createErrorResult('"name" must be the name of a tool, and "arguments" an object.');
    const tool = await this.findTool(catalog, name);
    if (tool) return catalog.callTool(tool.definition.name, toolArguments, options);
    await catalog.recordUnlistedCall?.(name);
    // The model chose `name`, so an unknown tool is reported in a result, which the model sees.
    return createErrorResult(await this.explainUnknownTool(catalog, name));
  }
}

/** Some models send a free-form object as JSON text. */
function readToolArguments(args: RawJson): RawJson | undefined {
  const value = readScalar(args, 'arguments', Infinity) ?? {};
  if (typeof value !== 'string') return RawJson.from(value);
  try {
    return RawJson.fromBytes(Buffer.from(value.trim() || '{}'));
  } catch {
    return undefined;
  }
}

function summarizeTool({ name, title, description = title, inputSchema }: Tool): string {
  const { properties, required } = inputSchema ?? {};
  const parameters = Object.keys(isObject(properties) ? properties : {}).map((parameter) =>
    Array.isArray(required) && required.includes(parameter) ? parameter : `${parameter}?`,
  );
  return `${name}(${summarizeText(parameters.join(', '), 500)}): ${summarizeText(description)}`;
}
