import * as z from 'zod';
import { workflowSchema } from './schema.js';

export const SCHEMA_URL = 'https://raw.githubusercontent.com/untilgreen/action/v1/schema/workflow.json';

export function jsonSchema(): object {
  const schema = z.toJSONSchema(workflowSchema, { io: 'input', target: 'draft-7' });
  return { ...schema, $id: SCHEMA_URL, title: 'untilgreen workflow' };
}
