/** Our one comment and our label on the pull request or issue that asked. */
import { needing, type Permission } from './refusals.js';
import { JOB_TOKEN_LOGIN, type Repository } from './repository.js';
import { createOnce, statusOf } from './retry.js';
import { MAX_BODY_BYTES, fit, type Page } from './text.js';
import type { Subject } from './trigger.js';

export class Thread {
  private readonly repository: Repository;
  private readonly issue: { owner: string; repo: string; issue_number: number };
  private readonly needs: Permission;
  private readonly marker: string;
  private created: number | undefined;

  /** Jobs with different `topic`s keep different comments. */
  constructor(repository: Repository, { kind, number }: Subject, topic: string) {
    this.repository = repository;
    this.issue = { ...repository.name, issue_number: number };
    this.needs = kind === 'issue' ? 'issues: write' : 'pull-requests: write';
    this.marker = `<!-- untilgreen:${topic} -->`;
  }

  /** Anyone can type the marker, so the author counts too. Where the token's owner is unknown, any app will do. */
  private async findComment(): Promise<number | undefined> {
    const { api } = this.repository;
    const comments = await api.paginate(api.rest.issues.listComments, { ...this.issue, per_page: 100 });
    const marked = comments.filter(({ body }) => body?.startsWith(this.marker));
    if (marked.length === 0) return undefined;
    const login = await this.repository.login();
    return marked.find(
      ({ id, user }) =>
        id === this.created ||
        user?.login === JOB_TOKEN_LOGIN ||
        (login ? user?.login === login : user?.type === 'Bot'),
    )?.id;
  }

  private async write(body: string): Promise<void> {
    const { api, name } = this.repository;
    const id = await this.findComment();
    const create = async (): Promise<number> => (await api.rest.issues.createComment({ ...this.issue, body })).data.id;
    if (id === undefined) this.created = await createOnce(create, () => this.findComment());
    else await api.rest.issues.updateComment({ ...name, comment_id: id, body });
  }

  say(page: Page): Promise<void> {
    return needing(this.needs, this.write(fit({ ...page, head: [this.marker, ...page.head] }, MAX_BODY_BYTES)));
  }

  private async unlabel(label: string): Promise<void> {
    const { issues } = this.repository.api.rest;
    try {
      await issues.removeLabel({ ...this.issue, name: label });
    } catch (error) {
      if (statusOf(error) === 404) return;
      if (statusOf(error) !== 422) throw error;
      // Gitea takes a label's id where GitHub takes its name.
      const labels = await this.repository.api.paginate(issues.listLabelsOnIssue, { ...this.issue, per_page: 100 });
      const applied = labels.find(({ name }) => name === label);
      if (applied) await issues.removeLabel({ ...this.issue, name: `${applied.id}` });
    }
  }

  removeLabel(label: string): Promise<void> {
    return needing(this.needs, this.unlabel(label));
  }
}
