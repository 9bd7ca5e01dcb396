export { commandFor, type CommandDefinition, defineFacade, type FacadeDefinition } from "./define-facade.js";
export type { Argument, CommandInfo, Facade } from "./facade.js";
export { param, type Param } from "./param.js";
