// The peer: spider-rs crawls a site and collects its links. usage: spider.mjs FOLDER URL
// FOLDER is where npm has installed @spider-rs/spider-rs.
import { createRequire } from "node:module";

const [folder, url] = process.argv.slice(2);
const { Website } = createRequire(`${folder}/`)("@spider-rs/spider-rs");
const site = new Website(url).build();
await site.crawl();
console.log(`${site.getLinks().length} pages`);
