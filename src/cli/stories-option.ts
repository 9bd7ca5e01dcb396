import { InvalidArgumentError, Option } from "commander";
import { ALL_STORIES, readStories, type Stories } from "../testing/fair/stories.js";

function parse(text: string): Stories {
  const stories = readStories(text);
  if (stories) return stories;
  throw new InvalidArgumentError(
    `It must be a range within 1-${ALL_STORIES.last}, such as 5-7, or a last story. The milestones end at 4, 7, 9 and 12.`,
  );
}

/** The stories are the course's, so no other rules go with them. */
export function storiesOption(description: string): Option {
  return new Option("--stories <range>", description).argParser(parse).conflicts("rules");
}
