"""Keys that give themselves away by how they start.

A row is a provider, its prefixes, and the fewest characters that follow one. What follows must also look random, so
`hf_hub_download` stays. Exact lengths and checksums are left out on purpose: providers change them, and output is cut.
"""

API_KEYS = (
    ("OpenAI, Anthropic, DeepSeek, Moonshot, DashScope, OpenRouter, Langfuse", "sk-", 20),
    ("Stripe, Clerk, ElevenLabs, WorkOS", "sk_ rk_live_ rk_test_ whsec_", 20),
    ("Google", "AIza GOCSPX- AQ.", 24),
    ("AWS", "AKIA ASIA ABIA ACCA", 16),
    ("AWS Bedrock", "ABSK bedrock-api-key-", 40),
    ("Alibaba Cloud", "LTAI", 16),
    ("Tencent Cloud, Volcengine", "AKID AKLT", 28),
    ("Baidu Cloud", "ALTAK bce-v3/", 16),
    ("Groq, xAI, Perplexity, Cerebras, NVIDIA", "gsk_ xai- pplx- csk- nvapi-", 30),
    ("Replicate, Fireworks, Together, Anyscale, RunPod", "r8_ fw_ tgp_v1_ esecret_ rpa_", 20),
    ("Pinecone, Jina, Voyage, LlamaCloud, Cursor", "pcsk_ jina_ pa- llx- crsr_", 36),
    ("LangSmith, Weights & Biases, E2B", "lsv2_ ls__ wandb_v1_ e2b_", 30),
    ("Tavily, Firecrawl, Apify, Context7, Browserbase", "tvly- fc- apify_api_ ctx7sk- bb_live_", 24),
    ("Brave Search", "BSA", 26),
    ("SendGrid, Resend, Brevo, Mailgun, MailerSend", "SG. re_ xkeysib- xsmtpsib- key- mlsn.", 30),
    ("Linear, Postman, Render, Neon, Xata", "lin_api_ PMAK- rnd_ napi_ xau_", 24),
    ("New Relic, PostHog, Honeycomb, Dynatrace", "NRAK- NRAA- NRII- NRIQ- phx_ hcaik_ hcxik_ dt0c01.", 24),
    ("Supabase, Tailscale, Trigger.dev, Inngest", "sb_secret_ tskey- tr_dev_ tr_prod_ signkey-", 18),
    ("RubyGems, NuGet, Artifactory, Clojars", "rubygems_ oy2 AKCp cmVmdGtu CLOJARS_", 40),
    ("Square, Paddle, Shippo, EasyPost", "sq0csp- pdl_ shippo_ EZAK EZTK", 30),
    ("Adobe, Heroku, Octopus, ServerChan", "p8e- HRKU- API- SCT", 26),
    ("AWS AppSync, Exoscale, Yandex Cloud, Scaleway", "da2- EXO AQVN YCAJ YCM YCN YCO YCP SCW", 17),
    ("CockroachDB, UpCloud, Zuplo, Unkey, Modal", "CCDB1_ ucat_ zpka_ unkey_ ak- as- wk- ws-", 20),
    ("LaunchDarkly, WakaTime, ModelScope", "api- sdk- waka_ ms-", 36),
    ("Asaas, Persona, DevCycle, ConfigCat, Cloudsmith", "aact_ persona_ dvc_ configcat-sdk- csa_", 24),
    ("SettleMint, Flutterwave, Postman", "sm_pat_ sm_aat_ sm_sat_ FLWSECK PMAT-", 15),
    ("Devin, OneSignal, Onfido, Rootly, 42", "apk_ cog_ os_v2_ api_live. api_sandbox. rootly_ s-s4t2", 36),
)
TOKENS = (
    ("GitHub", "ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", 16),
    ("GitLab", "glpat- gldt- glrt- glptt- glcbt- gloas- glft- glimt- glsoat- glagent- glffct- GR1348941", 20),
    ("Atlassian, Bitbucket", "ATAT ATCT ATBB BBDC-", 24),
    ("Slack", "xoxb- xoxp- xoxa- xoxr- xoxs- xoxc- xoxd- xoxe- xoxe. xapp- xwfp-", 16),
    ("Google OAuth", "ya29. 1//0 4/0A", 30),
    ("npm, PyPI, crates.io, Docker Hub, Deno", "npm_ pypi- cio dckr_pat_ dckr_oat_ ddp_ ddo_", 26),
    ("Hugging Face", "hf_ api_org_", 30),
    ("DigitalOcean, Fly.io, Cloudflare", "dop_v1_ doo_v1_ dor_v1_ fo1_ fm1r_ fm2_ cfut_ cfat_ cfk_ v1.0-", 36),
    ("Vercel, Netlify, Pulumi, Supabase", "vcp_ vck_ vca_ vci_ vcr_ vercel_blob_ nfp_ nfc_ nfo_ nfu_ pul- sbp_", 24),
    ("Vault, Doppler, 1Password", "hvs. hvb. hvr. dp.pt. dp.st. dp.sa. dp.ct. dp.scim. dp.audit. ops_", 24),
    ("Databricks, PlanetScale, Aiven, Prefect", "dapi dose pscale_ AVNS_ pnu_ pnb_", 19),
    ("Sentry, Grafana, SonarQube, Sourcegraph", "sntrys_ sntryu_ glc_ glsa_ eyJrIjoi squ_ sqp_ sqa_ sgp_", 30),
    ("CircleCI, Buildkite, OpenShift", "CCIPAT_ CCIPRJ_ bkua_ bkct_ sha256~", 36),
    ("Notion, Figma, Linear, Contentful, Typeform", "ntn_ secret_ figd_ figu_ lin_oauth_ CFPAT- tfp_", 36),
    ("HubSpot, Dropbox, Frame.io, ReadMe, Duffel", "pat-na pat-eu sl. fio-u- rdme_ duffel_", 36),
    ("Shopify, Square", "shpat_ shpca_ shppa_ shpss_ sq0atp-", 22),
    ("Meta, Square, X", "EAA AAAAAAAAAAAAAAAAAAAAA", 56),
    ("Mapbox, Miro, Docker Swarm, Packagist", "sk. eyJtaXJv SWMTKN- SWMKEY- packagist_", 30),
    ("Amazon, Braintree, Firebase", "amzn.mws. Atza| Atzr| access_token$production$ APA91b AMf-vB", 32),
    ("Plaid, Axiom, Lichess", "access-production- access-development- xaat- xapt- lip_ lio_", 20),
    ("PASETO", "v2.local. v2.public. v4.local. v4.public.", 40),
)
PRIVATE_KEYS = (
    ("age", "AGE-SECRET-KEY-1", 50),
    ("PEM, in base64", "LS0tLS1CRUdJTiBQUklWQVRF LS0tLS1CRUdJTiBSU0EgUFJJVkFU", 30),
)

# Keys that are known by a separator or a suffix, as patterns for the whole key.
SHAPES = (
    ("Telegram", "token", r"\d{8,12}:AA[\w-]{30,}"),
    ("Discord", "token", r"[MNO][\w-]{22,27}\.[\w-]{6}\.[\w-]{27,}"),
    ("Airtable", "token", r"pat[A-Za-z\d]{14}\.[\da-f]{64}"),
    ("Terraform Cloud", "token", r"[A-Za-z\d]{14}\.atlasv1\.[\w=-]{40,}"),
    ("Asana", "token", r"[012]/\d{13,}(?:/\d{13,})?:[\da-f]{32}"),
    ("Meta", "token", r"\d{15,16}\|[\w-]{27,40}"),
    ("Salesforce", "token", r"00D[A-Za-z\d]{12,15}![\w.]{60,}"),
    ("Harness", "token", r"[ps]at\.[\w-]{22}\.[\da-f]{24}\.[A-Za-z\d]{20}"),
    ("Laravel Sanctum", "token", r"\d{1,9}\|[A-Za-z\d]{40}[\da-f]{8}\b"),
    ("Vault, before 1.10", "token", r"s\.(?=[A-Za-z]*\d\w+\d)[A-Za-z\d]{24}\b"),
    ("1Password", "api_key", r"A3-[A-Z\d]{6}(?:-[A-Z\d]{5,11}){4,5}"),
    ("Zhipu", "api_key", r"[\da-f]{32}\.[A-Za-z\d]{16}\b"),
    ("fal", "api_key", r"[\da-f-]{36}:[\da-f]{32}\b"),
    ("DeepL", "api_key", r"[\da-f-]{36}:fx\b"),
    ("Mailchimp", "api_key", r"[\da-f]{32}-us\d\d?\b"),
    ("Mailgun", "api_key", r"[\da-f]{32}-[\da-f]{8}-[\da-f]{8}\b"),
    ("Twilio", "api_key", r"SK[\da-f]{32}\b"),
    ("DingTalk", "api_key", r"SEC[\da-f]{64}\b"),
    ("Microsoft Entra", "api_key", r"[\w~.-]{3}\dQ~[\w~.-]{31,34}"),
)

# What stands before the secret part of a webhook's address.
WEBHOOKS = (
    r"hooks\.slack\.com/\w+/(?:\w+/){0,3}",
    r"discord(?:app)?\.com/api/(?:v\d+/)?webhooks/\d+/",
    r"/open-apis/bot/(?:v2/)?hook/",
    r"\.office\.com/webhook\w*/",
    r"hooks\.zapier\.com/hooks/catch/\d+/",
    r"maker\.ifttt\.com/[\w/-]*key/",
    r"hook\.[\w.]*(?:make|integromat)\.com/",
    r"events\.pagerduty\.com/integration/",
    r"/integrations/deploy/\w+/",
    r"(?:hc-ping\.com|webhook\.site|api\.day\.app)/",
    r"(?i:(?:webhook|hook(?!s\b))\w*\W{1,4}https?://|//(?:web)?hooks?\.)[\w.:-]+/(?:[\w-]+/){0,4}?(?=[\w-]{20})",
    r"/(?:build_|web|incoming-?web)?hooks?/(?:[\w-]+/){0,2}?(?=[\w-]{20})",
)

# What stands before a key that is part of an address.
KEYED_ADDRESSES = (".infura.io/v3/", ".infura.io/ws/v3/", ".alchemy.com/v2/", ".alchemyapi.io/v2/", ".quiknode.pro/")

# Prefixes whose keys may hold `+`, `/` or `%`. For the others a slash starts the rest of a path.
BASE64_BODIES = (
    "ABSK",
    "bedrock",
    "bce-",
    "fm1",
    "fm2",
    "glc_",
    "sntrys_",
    "ops_",
    "xoxd",
    "eyJr",
    "LS0t",
    "AAAA",
    "AKLT",
    "apk_",
    "aact_",
    "BBDC",
    "configcat",
    "SWMKEY",
)
