// The two modules that Selenium's published types leave out.
declare module "selenium-webdriver/net/portprober.js" {
  export function findFreePort(host: string): Promise<number>;
}

declare module "selenium-webdriver/remote/index.js" {
  export class DriverService {
    constructor(executable: string, options: { loopback: boolean; hostname: string; port: number; args: string[] });
    start(): Promise<string>;
    kill(): Promise<void>;
  }
}
