/** How a CLI finds a cloud provider's account. */

export const AWS = {
  keys: [
    'AWS_BEARER_TOKEN_BEDROCK',
    'AWS_ACCESS_KEY_ID',
    'AWS_SECRET_ACCESS_KEY',
    'AWS_SESSION_TOKEN',
    'AWS_CONTAINER_AUTHORIZATION_TOKEN',
  ],
  variables: ['AWS_*'],
};

export const GOOGLE_CLOUD = {
  keys: ['GOOGLE_APPLICATION_CREDENTIALS'],
  variables: ['GOOGLE_CLOUD_*', 'GCLOUD_PROJECT', 'CLOUDSDK_CONFIG', 'CLOUD_ML_REGION', 'VERTEX_*'],
};

export const AZURE = {
  keys: ['AZURE_CLIENT_SECRET'],
  variables: ['AZURE_{CLIENT_ID,TENANT_ID,FEDERATED_TOKEN_FILE,AUTHORITY_HOST}'],
};
