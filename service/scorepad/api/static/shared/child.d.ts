// This type contains itself, which JSDoc cannot say.

/** What an element may be filled with. Lists are flattened, and false, null and undefined are left out. */
export type Child = Node | string | false | null | undefined | Child[];
