import type { Tokens } from '../engine/records.js';
import type { Price, VendorAgent } from '../workflow/model.js';

export interface Usage {
  model?: string;
  /** Includes `cached` and `cacheWrite`. */
  input?: number;
  cached?: number;
  cacheWrite?: number;
  /** Includes reasoning. */
  output?: number;
  /** The CLI's own figure, where it has one. */
  usd?: number;
}

/** Undefined for a model with no known price. */
export type Pricing = (usage: Usage) => number | undefined;

export function sum(...figures: (number | undefined)[]): number {
  return figures.reduce<number>((total, figure = 0) => total + (Number.isFinite(figure) && figure > 0 ? figure : 0), 0);
}

function pricingAt({ input, cached = input, output }: Price): (usage: Usage) => number {
  return (usage) =>
    (sum(sum(usage.input) - sum(usage.cached)) * input + sum(usage.cached) * cached + sum(usage.output) * output) / 1e6;
}

/** The workflow's price comes first, then the CLI's own figure, then the price list. A floor only raises those two. */
export async function loadPricing({
  price,
  priceIsFloor,
}: Pick<VendorAgent, 'price' | 'priceIsFloor'> = {}): Promise<Pricing> {
  if (price && !priceIsFloor) return pricingAt(price);
  const usual = await loadUsualPricing();
  return price ? (usage) => Math.max(pricingAt(price)(usage), sum(usual(usage))) : usual;
}

async function loadUsualPricing(): Promise<Pricing> {
  const { calcPrice } = await import('@pydantic/genai-prices');
  return ({ usd, model, input, cached, cacheWrite, output }) => {
    if (usd !== undefined || !model) return usd;
    const counts = {
      input_tokens: Math.max(sum(input), sum(cached, cacheWrite)),
      cache_read_tokens: sum(cached),
      cache_write_tokens: sum(cacheWrite),
      output_tokens: sum(output),
    };
    return calcPrice(counts, model)?.total_price;
  };
}

/** Adds up one call's usage. Each reply is priced by itself, since long requests can cost more per token. */
export class Tally {
  model: string | undefined;
  /** Whether a guess was charged to the budget. */
  guessed = false;
  /** Requests whose usage the CLI has not told. */
  readonly untold = new Set<string>();
  private readonly entries = new Map<string, Usage>();
  private readonly pricing: Pricing;
  private readonly onSpend: (usd: number) => void;
  private reported = 0;

  constructor(pricing: Pricing, onSpend: (usd: number) => void) {
    this.pricing = pricing;
    this.onSpend = onSpend;
  }

  record(id: string, usage: Usage): void {
    this.model ??= usage.model;
    this.entries.set(id, { ...usage, usd: this.priceOf(usage) });
    this.report(this.total('usd'));
  }

  /** Takes the CLI's closing totals in place of the replies seen so far, unless they leave some out. */
  settle(totals: Usage[]): void {
    const size = (usages: Usage[]): number => sum(...usages.map((usage) => sum(usage.input, usage.output)));
    const gain = size(totals) - size([...this.entries.values()]);
    const costsMore = sum(...totals.map((total) => this.priceOf(total))) > this.total('usd');
    const isOwnFigure = totals.some((total) => total.usd !== undefined);
    if (!(gain > 0 || (isOwnFigure && (gain === 0 || costsMore)))) return;
    this.entries.clear();
    for (const [index, total] of totals.entries()) this.record(`total ${index}`, total);
  }

  /** Where a price is lacking, the budget is charged the CLI's guess at the whole call. The cost stays unknown. */
  guess(usd: number): void {
    if (!this.lacksPrice || usd === 0) return;
    this.guessed = true;
    this.report(usd);
  }

  /** Null when nothing was revealed, or some of it is missing or has no price. */
  get usd(): number | null {
    const total = this.total('usd');
    // A gateway that leaves usage out makes a CLI count zero tokens, which no real reply has.
    const revealed = total > 0 || this.tokens !== undefined;
    return revealed && this.untold.size === 0 && !this.lacksPrice ? total : null;
  }

  get lacksPrice(): boolean {
    return [...this.entries.values()].some((entry) => entry.usd === undefined);
  }

  get tokens(): Tokens | undefined {
    const tokens = { input: this.total('input'), cached: this.total('cached'), output: this.total('output') };
    return tokens.input + tokens.output > 0 ? tokens : undefined;
  }

  private priceOf(usage: Usage): number | undefined {
    return this.pricing({ ...usage, model: usage.model ?? this.model });
  }

  private total(field: Exclude<keyof Usage, 'model'>): number {
    return sum(...[...this.entries.values()].map((entry) => entry[field]));
  }

  private report(usd: number): void {
    if (usd <= this.reported) return;
    this.reported = usd;
    this.onSpend(usd);
  }
}
