/** What the real @actions/artifact client needs of GitHub's results service and of the blob store behind it. */
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from './http.js';
import { tempFolder } from './project.js';

const refuse = (status, code) => ({ status, body: { code, msg: code } });

export async function artifactService() {
  const uploads = [];
  const blocks = new Map();
  const self = { broken: false, artifacts: () => uploads.filter(({ digest }) => digest) };
  const named = (name) => uploads.find((upload) => upload.name === name);
  const addressOf = ({ id }) => `${self.url}/store/artifacts/${id}`;

  /** An artifact that no job uploaded. */
  self.add = (name, zip) =>
    uploads.push({ id: 100 + uploads.length, name, zip, size: `${zip.length}`, digest: 'sha256:0' });

  const calls = {
    CreateArtifact({ name, expires_at: expiresAt }) {
      if (named(name)) return refuse(409, 'already_exists');
      uploads.push({ id: 100 + uploads.length, name, expiresAt, file: join(tempFolder(), 'artifact.zip') });
      return { body: { ok: true, signed_upload_url: addressOf(named(name)) } };
    },
    FinalizeArtifact({ name, hash, size }) {
      const { id } = Object.assign(named(name), { digest: hash, size });
      return { body: { ok: true, artifact_id: String(id) } };
    },
    ListArtifacts({ id_filter: only }) {
      const found = self.artifacts().filter(({ id }) => only === undefined || Number(only) === id);
      return {
        body: {
          artifacts: found.map(({ id, name, size, digest }) => ({ database_id: String(id), name, size, digest })),
        },
      };
    },
    GetSignedArtifactURL: ({ name }) => ({ body: { signed_url: addressOf(named(name)) } }),
  };

  function store(upload, { method, url, bytes, headers }) {
    if (method === 'GET') {
      upload.downloadedWith = headers;
      return { headers: { 'content-type': 'application/zip' }, body: upload.zip };
    }
    if (url.searchParams.has('blockid')) blocks.set(url.searchParams.get('blockid'), bytes);
    else {
      const order = bytes
        .toString()
        .split(/<[^>]*>/)
        .filter(Boolean);
      upload.zip = Buffer.concat(order.map((id) => blocks.get(id)));
      writeFileSync(upload.file, upload.zip);
    }
    return { status: 201, body: Buffer.alloc(0) };
  }

  self.url = await serve((request) => {
    if (self.broken) return refuse(403, 'permission_denied');
    const last = request.url.pathname.split('/').at(-1);
    if (last in calls) return calls[last](JSON.parse(request.bytes));
    return store(
      uploads.find(({ id }) => id === Number(last)),
      request,
    );
  });
  const claims = Buffer.from(JSON.stringify({ scp: 'Actions.Results:run:job' })).toString('base64url');
  return Object.assign(self, {
    addressOf,
    env: { ACTIONS_RESULTS_URL: self.url, ACTIONS_RUNTIME_TOKEN: `e30.${claims}.made-up` },
  });
}
