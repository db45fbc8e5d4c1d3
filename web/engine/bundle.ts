// The entry of generated/engine.js, whose wrapper declares the one global.
import { engine, type Resolver } from "./index";

declare global {
  var VttResolver: Resolver;
}

VttResolver = engine;
