export const BROWSER_ENVIRONMENT: NodeJS.ProcessEnv = {
  ...process.env,
  LANGUAGE: 'en_US',
  LC_ALL: 'C',
  TZ: 'UTC',
};

export interface Size {
  width: number;
  height: number;
}

/** A page in a browser of its own, in any engine. An element is named by an XPath, and waited for. */
export interface Tab {
  goto: (url: string) => Promise<void>;
  click: (xpath: string) => Promise<void>;
  /** Types over what a field holds. */
  fill: (xpath: string, keys: string) => Promise<void>;
  choose: (xpath: string, value: string) => Promise<void>;
  attach: (xpath: string, file: string) => Promise<void>;
  /** Runs in the page, so it can use only its argument. */
  evaluate: <Result>(script: (argument: string) => Result, argument?: string) => Promise<Result>;
  screenshot: () => Promise<Uint8Array>;
  /** What the page has thrown, or logged as an error. */
  errors: () => Promise<string[]>;
  close: () => Promise<void>;
}

export type OpenTab = (size: Size) => Promise<Tab>;
