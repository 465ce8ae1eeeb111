"""The templates of redaction_cases.py, which explains their notation. `□` is where a value goes."""
# ruff: noqa: E501

FIRST = {
    "providers": r"""
sk-svcacct-‹url120›
pplx-‹any48›
r8_‹any37›
nvapi-‹url64›
tvly-dev-‹any32›
lsv2_pt_‹hex32›_⟨hex10⟩
pcsk_⟨any6⟩_‹any62›
glrt-‹url20›
ATATT3xFfGF0‹url170›=⟨HEX8⟩
xoxp-⟨num12⟩-⟨num12⟩-⟨num13⟩-‹hex32›
xapp-1-A⟨UP10⟩-⟨num13⟩-‹hex64›
rk_live_‹any99›
re_⟨any8⟩_‹any24›
xkeysib-‹hex64›-⟨any16⟩
PMAK-‹hex24›-‹hex34›
NRAK-‹UP27›
dp.st.prd.‹any44›
tskey-auth-k⟨any10⟩CNTRL-‹any32›
pscale_pw_‹url43›
glsa_‹any32›_⟨hex8⟩
figd_‹url40›
pat⟨any14⟩.‹hex64›
SK‹hex32›
‹hex32›-us14
⟨any14⟩.atlasv1.‹any67›
MT⟨any24⟩.G⟨any5⟩.‹url38›
1//0g‹url100›
fm2_‹std180›
sq0atp-‹url22›
AKID‹any32›
EAAG‹any150›
sl.u.‹url140›
zpka_‹hex32›_⟨hex8⟩
mg_key_‹any40›
unkey_‹any24›
nbl-‹url44›
waka_‹uuid›
sdk-‹uuid›
ak-‹any22›
rg_sk_‹hex48›
""",
    "provider_places": r"""
□
ok it's □ can you wire it up
| staging | □ | 2 days ago |
ENV UPSTREAM=□
headers = {"x-auth": "□"}
用这个□试一下
2026-01-09 10:11:12 WARN rejected credential □ (expired)
<entry name="main">□</entry>
echo -n □ | wc -c
client.configure(`□`)
""",
    "generic": r"""
the wifi password's ‹pw› btw
use ‹pw› as the password when it asks
log in with admin / ‹pw›
pw: ‹pw›
creds are deploy:‹pw›
The password for the staging database is ‹pw›, same as before.
‹pw› is the root password
sudo password ‹pw›
ssh in as ubuntu with password ‹pw› and check the disk
I reset her password to "‹odd›" yesterday
If it prompts for a passphrase, type ‹pw›
Username: ops¶Password: ‹pw›
**Password:** `‹pw›`
here's my token: ‹key›
the client secret is ‹key› and the tenant is the default one
Our Mistral key is ‹any32›
rotate the signing key, the old one was ‹any40›
密码改成了‹pw›，你再试试
服务器口令为 ‹pw›
用户名admin，密码‹pw›
用 ‹pw› 作为密码
我的 API 密钥是 ‹key›
访问令牌：‹key›
账号密码是 root/‹pw›
token是‹key›，别提交到仓库
<password>‹pw›</password>
<add key="ApiKey" value="‹key›" />
<property name="hibernate.connection.password" value="‹pw›"/>
<key>APIToken</key>¶<string>‹key›</string>
spring.datasource.password=‹pw›
ENV MYSQL_ROOT_PASSWORD ‹pw›
environment:¶  - POSTGRES_PASSWORD=‹pw›¶  - POSTGRES_DB=app
- name: REDIS_PASSWORD¶  value: "‹odd›"
master_password = "‹odd›"
variable "db_password" {¶  default = "‹pw›"¶}
define('DB_PASSWORD', '‹odd›');
'password' => '‹odd›',
cfg := Config{User: "app", Password: "‹odd›"}
private static final String API_SECRET = "‹key›";
const TOKEN: &str = "‹key›";
$cred = ConvertTo-SecureString "‹pw›" -AsPlainText -Force
$env:SERVICE_TOKEN = '‹key›'
CREATE USER 'app'@'%' IDENTIFIED BY '‹odd›';
ALTER ROLE app WITH ENCRYPTED PASSWORD '‹odd›';
redis-cli -h ⟨host⟩ -a ‹pw› ping
requirepass ‹pw›
docker login -u ci -p ‹pw› registry.test
echo "‹pw›" | docker login -u ci --password-stdin
echo 'root:‹pw›' | chpasswd
echo '‹pw›' | sudo -S systemctl restart nginx
htpasswd -bc /etc/nginx/.htpasswd bob ‹pw›
openssl pkcs12 -export -passout pass:‹pw› -out a.p12
keytool -list -keystore a.jks -storepass ‹pw›
kubectl create secret generic db --from-literal=password=‹pw›
gh secret set DEPLOY --body "‹key›"
aws configure set aws_secret_access_key ‹std40›
AWS Secret Access Key [None]: ‹std40›
jdbc:mysql://⟨host⟩:3306/app?user=root&password=‹any14›&useSSL=false
git clone https://oauth2:‹any24›@git.⟨noun⟩.test/a/b.git
amqps://worker:‹pw›@⟨host⟩:5671/vhost
root:‹pw›@tcp(127.0.0.1:3306)/app
SENTRY_DSN=https://‹hex32›@o⟨num6⟩.ingest.sentry.io/⟨num7⟩
requests.get(url, auth=("bob", "‹pw›"))
server.login("bot", "‹pw›")
DriverManager.getConnection(url, "sa", "‹pw›");
await page.fill('#password', '‹pw›');
jwt.sign(payload, '‹any24›', { expiresIn: '1h' })
const secret = process.env.SESSION_SECRET || '‹pw›';
DB_PASS=${DB_PASS:-‹pw›}
| user | password |¶|---|---|¶| bob | ‹pw› |¶| eve | ‹pw› |
name,password,role¶bob,‹pw›,admin
[Interface]¶PrivateKey = ‹std43›=
network={¶  ssid="home"¶  psk="‹odd›"¶}
    client-key-data: LS0tLS1CRUdJTiBFQyBQUklW‹std120›
https://a.blob.core.windows.net/c/f?sv=2022-11-02&sp=r&sig=‹any43›%3D
https://b.s3.amazonaws.com/k?X-Amz-Expires=900&X-Amz-Signature=‹hex64›
otpauth://totp/app?secret=‹UP32›&issuer=app
curl -b 'sid=‹any32›; lang=en' https://⟨host⟩/
PRIVATE-TOKEN: ‹any20›
Proxy-Authorization: Basic ‹basic›
Ocp-Apim-Subscription-Key: ‹hex32›
grant_type=client_credentials&client_id=web&client_secret=‹any32›
Bash¶command: ./seed.sh --admin-password='‹odd›'
ansible_become_pass: ‹pw›
password = ‹pw›¶host = localhost¶¶I typed ‹again› twice.
-----BEGIN EC ⟨PRIVATE⟩ KEY-----¶MHcCAQEEI‹std55›¶‹std64›¶‹std34›==¶-----END EC ⟨PRIVATE⟩ KEY-----
‹std64›¶‹std64›¶‹std22›==¶-----END RSA ⟨PRIVATE⟩ KEY-----
"private_key": "-----BEGIN ⟨PRIVATE⟩ KEY-----\nMIIE‹std60›\n‹std64›\n-----END ⟨PRIVATE⟩ KEY-----\n"
https://oapi.dingtalk.com/robot/send?access_token=‹hex64›
https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=‹uuid›
https://⟨noun⟩.webhook.office.com/webhookb2/⟨uuid⟩@⟨uuid⟩/IncomingWebhook/‹hex32›/⟨uuid⟩
""",
    "emails": r"""
‹abc8›@proton.me
⟨Noun⟩.‹abc8›@⟨noun⟩.co.uk
‹low9›@163.com
o'‹abc8›@mail.⟨noun⟩.edu
‹abc8›@⟨noun⟩.ai
""",
    "email_places": r"""
cc □, and me
[write to us](mailto:□)
17,Dana,□,active
INSERT INTO users VALUES (3, '□');
发给□就行
Signed-off-by: Dana <□>
https://⟨host⟩/unsubscribe?email=□&list=2
""",
    "phones": r"""
+49 30 ‹num8›
+33 6 12 ‹num2› ⟨num2⟩ ⟨num2⟩
+91 98‹num8›
+1 (646) 555-‹num4›
212.555.‹num4›
186-‹num4›-⟨num4⟩
+8613‹num9›
020 7946 ‹num4›
+61 4⟨num2⟩ ‹num3› ⟨num3⟩
""",
    "phone_places": r"""
her number is □, mornings only
17,Dana,□,active
<a href="tel:□">call</a>
联系电话：□
You can reach the on-call at □.
whatsapp □
""",
    "benign": r"""
Reverted the token change from ⟨hex40⟩ because it broke login
the key commit is ⟨hex40⟩
Password reset emails are sent by worker-⟨num2⟩ on port 8025
The password must be at least 12 characters and is hashed with argon2id.
The password is stored in 1Password under prod-db-2
password authentication failed for user "app_⟨num2⟩"
Enter your password: ¶Sorry, try again.
"password": "Password must contain a number"
{"passwordLabel": "Password", "password": "Enter password"}
<input type="password" name="password" autocomplete="new-password">
password = getpass.getpass("Password: ")
self.password = hash_password(password1)
password: z.string().min(8),
password = models.CharField(max_length=128)
token := strings.TrimPrefix(header, "Bearer ")
apiKey: config.providers[0].apiKey,
secret = base64.b64decode(encoded_secret)
const { token, password: pw2 } = req.body;
password: {{ .Values.db.password | quote }}
password: !vault |
DB_PASSWORD=¶DB_HOST=localhost
API_KEY=your_api_key_here
password = var.db_password
secretKeyRef:¶  name: db-credentials-v2¶  key: password
existingSecret: postgres-auth-⟨num2⟩
key: ${{ runner.os }}-node-${{ hashFiles('**/package-lock.json') }}
Cache restored from key: Linux-pip-⟨hex64⟩
Idempotency-Key: ⟨uuid⟩
{"Key": "uploads/2026/⟨uuid⟩.png", "ETag": "\"⟨hex32⟩\""}
"nextPageToken": "⟨any40⟩"
<li key="⟨uuid⟩">
traceparent: 00-⟨hex32⟩-⟨hex16⟩-01
pod/auth-service-⟨low10⟩-⟨low5⟩ restarted
customer cus_⟨any14⟩ paid pi_3⟨any23⟩
https://docs.google.com/document/d/1⟨url43⟩/edit
https://www.youtube.com/watch?v=⟨url11⟩
ulid 01H⟨UP23⟩ and nanoid ⟨url21⟩
token contract address 0x⟨hex40⟩
pinned Qm⟨btc44⟩
SHA256:⟨std43⟩ deploy (ED25519)
gpg: using RSA key ⟨HEX40⟩
dist/assets/index-⟨url8⟩.js  143.2 kB
uses: actions/checkout@⟨hex40⟩ # v4
id-token: write
credentials: 'same-origin'
tokens used: ⟨num6⟩, token budget is 200000
eos_token = "<|endoftext|>"
All 14 tests pass in ⟨hex7⟩
--- PASS: TestTokenRefresh2 (0.00s)
second pass: 1200ms
mysql -u root -p app_db2
psql -U app -p 5432 -h ⟨host⟩
ssh deploy@build.⟨noun⟩.com uptime
pip install git+https://github.com/a/b.git@v1.2.3
redis://localhost:6379/0 and postgres://user:password@localhost/db
order 139⟨num8⟩ shipped
"created": 17⟨num8⟩, "snowflake": 1⟨num18⟩
ISBN 978-0-13-⟨num6⟩-1
range 100-200-3000ms, at 37.7749 -122.4194
2026-03-04 10:22:31 ⟨num5⟩ ⟨num4⟩
密码长度至少8位，使用sha256加盐
密钥文件在 ~/.ssh/id_ed25519
登录接口是 /api/v2/login，返回401
pin numpy to 1.26.4 and pin: 13
The secret is named prod/db/main-2 in Secrets Manager
arn:aws:secretsmanager:us-east-1:⟨num12⟩:secret:app-⟨any6⟩
Set-Cookie: theme=dark; Path=/; Max-Age=31536000
-----BEGIN PUBLIC KEY-----¶MFkwEwYH⟨std56⟩¶⟨any58⟩==¶-----END PUBLIC KEY-----
if line.startswith("-----BEGIN ⟨PRIVATE⟩ KEY-----"):¶    return parse_private_key_block(line)
login(username, "password")
""",
}

SECOND = {
    "providers": r"""
sk-ant-admin01-‹url93›AA
sk-lf-‹uuid›
ghs_‹any36›
ASIA‹UP16›
csk-‹low48›
fw_‹any24›
jina_‹hex32›‹url28›
sb_secret_‹url22›_⟨url8⟩
nfp_‹any36›
rnd_‹any28›
pul-‹hex40›
CCIPAT_⟨any22⟩_‹hex40›
sqp_‹hex40›
secret_‹any43›
pat-na1-‹uuid›
shpss_‹hex32›
key-‹hex32›
rubygems_‹hex48›
dckr_oat_‹url32›
⟨any3⟩8Q~‹url34›
2/⟨num16⟩/⟨num16⟩:‹hex32›
‹uuid›:fx
hvb.AAAAAQ‹url130›
AAAA⟨url7⟩:APA91b‹url134›
pk.eyJ1Ijoi⟨any40⟩ is public, sk.eyJ1Ijoi‹any60›.‹url22›
ory_pat_‹any32›
tfe_‹any48›
kc_live_‹hex40›
lm_sk_‹low32›
bx-‹any48›
phs_‹any44›
dsk_‹any30›
mcp_tok_‹url36›
whk_‹hex64›
""",
    "provider_places": r"""
Generated: □ (shown once)
I pasted □ into the dashboard but get 401
data:¶  upstream: □
args: ["--auth", "□"]
wss://⟨host⟩/socket?t=□
let k = "□";
→ □ ←
把旧的换成「□」
printf '%s' '□' > ~/.config/app/credentials
""",
    "generic": r"""
Oops, wrong one. The correct password is ‹pw›.
passwd for both boxes: ‹pw›
try again with the password ‹pw›
the admin account uses password "‹pw›"
I've set up a test user (alice, password ‹pw›) for you
Temporary password - ‹pw›
password -> ‹pw›
You can sign in using demo and ‹pw›
Login: ops / Pass: ‹pw›
user ops pass ‹pw›
The zip is encrypted, the password's "‹pw›"
Your new password has been set to: ‹pw›
A temporary password is generated for root@localhost: ‹pw›
Please use the following password to proceed to installation:¶¶‹hex32›
My GitLab password (don't share it) is ‹pw›
the db pw is ‹pw› I think
Set the password to ‹pw› and restart.
Change my password from ‹pw› to ‹pw›
Here is the API key you asked for: ‹key›
Use this token for the registry: ‹key›
authenticate with the bearer token ‹key›
The webhook signing secret should be ‹key›
API key (production): ‹key›
Unseal Key 1: ‹std44›
Root Token: ‹any26›
my access token = ‹key›
seed phrase: ‹abc6› walnut otter meadow copper violet badger marble willow cinder pelican lantern
app password: ‹abc4› ‹abc4› ‹abc4› ‹abc4›
the card PIN is ‹num6›
MySQL的root密码我设成‹pw›了
登录密码（测试环境）：‹pw›
初始密码为“‹pw›”，请尽快修改
这是我的key：‹any32›
AppSecret：‹hex32›
邮箱授权码是‹abc16›
wifi密码 ‹pw›
把密码换成 ‹pw› 再连
SMTP_PASS="‹odd›" # rotate in May
set DB_PWD=‹pw›
setx API_TOKEN "‹key›"
JWT_SECRET=‹pw›
APP_KEY=base64:‹std43›=
ENCRYPTION_KEY: ‹hex64›
secret_key_base: ‹hex128›
NEXTAUTH_SECRET='‹std43›='
  "clientSecret" : "‹key›",
{'user': 'bob', 'passwd': '‹odd›'}
{"name": "Authorization", "value": "Bearer ‹key›"}
{"cookies": [{"name": "session", "value": "‹any40›"}]}
{"kty":"EC","crv":"P-256","d":"‹url43›"}
password: >-¶  ‹pw›
stringData:¶  api-token: ‹key›
<wsse:Password Type="PasswordText">‹pw›</wsse:Password>
<Resource username="app" password="‹pw›" url="jdbc:h2:mem"/>
Pwd=‹pw›;Uid=sa;Driver={ODBC Driver 18}
host=⟨host⟩ dbname=app user=app password=‹pw› sslmode=require
Endpoint=sb://a.servicebus.windows.net/;SharedAccessKeyName=Root;SharedAccessKey=‹std43›=
export HTTPS_PROXY=http://bob:‹pw›@proxy.corp:3128
mssql+pyodbc://sa:‹any8›%40‹any8›@⟨host⟩/app
sqlplus scott/‹pw›@orcl
sqlcmd -S db -U sa -P '‹odd›' -Q "select 1"
mongosh --username app --password=‹pw›
mysqldump --user=root -p'‹pw›' app
wget --http-password=‹pw› https://⟨host⟩/a
ldapsearch -x -D cn=admin -w ‹pw› -b dc=a
nmcli dev wifi connect Home password ‹pw›
net user bob ‹pw› /add
az login --service-principal -u app -p ‹key› --tenant t
mvn deploy -Dgpg.passphrase=‹pw›
helm install db bitnami/postgresql --set auth.password=‹pw›,auth.database=app
vault login ‹any24›
npm config set //registry.test/:_auth ‹basic›
ngrok config add-authtoken ‹any27›_‹any21›
127.0.0.1:6379> AUTH ‹pw›
curl --user "api:‹key›" https://⟨host⟩
curl -d 'username=bob&password=‹any12›' https://⟨host⟩/login
x-amz-security-token: IQoJb3JpZ2lu‹std300›
X-CSRF-Token: ‹any32›
document.cookie = "auth=‹any32›; path=/"
.⟨noun⟩.test	TRUE	/	TRUE	0	sid	‹any32›
req.SetBasicAuth("bob", "‹pw›")
ds.setPassword("‹odd›");
new NetworkCredential("bob", "‹pw›")
os.environ["SERVICE_API_KEY"] = "‹key›"
api_key: str = Field(default="‹key›")
#define WIFI_PASSWORD "‹odd›"
const char* password = "‹odd›";
if (password === '‹pw›') {
storePassword '‹pw›'
db.createUser({user: "app", pwd: "‹odd›"})
-API_SECRET=‹key›¶+API_SECRET=‹key›
.env:4:MAIL_PASSWORD=‹pw›
PuTTY-User-Key-File-3: ssh-ed25519¶Encryption: none¶Comment: k¶Public-Lines: 1¶AAAAC3NzaC1lZDI1⟨std48⟩¶Private-Lines: 1¶AAAAI‹std43›¶Private-MAC: 00
-----BEGIN PGP ⟨PRIVATE⟩ KEY BLOCK-----¶¶lQOYB‹std59›¶‹std64›¶=⟨std4⟩¶-----END PGP ⟨PRIVATE⟩ KEY BLOCK-----
KEY="-----BEGIN ⟨PRIVATE⟩ KEY----- MIIE‹std60› ‹std64› -----END ⟨PRIVATE⟩ KEY-----"
https://api.telegram.org/bot⟨num10⟩:AA‹url33›/getMe
https://chat.googleapis.com/v1/spaces/AAAA/messages?key=AIza‹url35›&token=‹url43›%3D
https://chat.⟨noun⟩.test/hooks/‹low26›
""",
    "emails": r"""
‹abc9›@yahoo.co.jp
‹abc5›_‹num4›@foxmail.com
‹abc8›@⟨noun⟩.technology
‹UP8›@ICLOUD.COM
‹abc8›@uni-⟨noun⟩.de
""",
    "email_places": r"""
From: "Dana" <□>
owner=□ status=ok
MAINTAINER □
(□)
https://⟨host⟩/users/□/profile
gcloud auth login □
联系人：□；
user:□ role:editor
""",
    "phones": r"""
+81 90-‹num4›-⟨num4⟩
+55 11 9‹num4›-⟨num4⟩
+7 916 ‹num3›-⟨num2⟩-⟨num2⟩
+44 (0)7700 9‹num5›
1-800-555-‹num4›
(02) 9⟨num3⟩ ‹num4›
177‹num8›
+852 9⟨num3⟩ ‹num4›
415 555 ‹num4›
010-6‹num7›
""",
    "phone_places": r"""
SMS sent to □
phoneNumber: '□',
| Dana | □ |
M: □
他的号码□，下午打
text Dana on □ when it's done
""",
    "benign": r"""
The token endpoint returned 400 after commit ⟨hex40⟩.
Secret scanning flagged ⟨hex7⟩, which is a false positive
My password manager is Bitwarden2024 edition
The password was changed on 2026-03-04 by user⟨num3⟩
Passwords are hashed using PBKDF2-HMAC-SHA256 with 600000 iterations
the password field is #login-pw2
Forgot password? Click here
password: required|min:8|confirmed
password: { type: String, required: true, minlength: 8 }
password VARCHAR(255) NOT NULL,
:param password: the user's plaintext password
PASSWORD_REGEX = r"^(?=.*[A-Z])(?=.*\d).{8,}$"
password = None if anonymous else creds[1]
password=kwargs.get("password"),
password := os.Getenv("DB_PASSWORD")
password: ENV['DB_PASSWORD']
password: <%= ENV["DB_PASSWORD"] %>
Password = $securePassword
--password-file /etc/app/pw.txt --token-ttl 3600s
usage: tool [--password PASSWORD] [--token TOKEN]
  --api-key string   API key used for requests
token: Token<'a>,
let token = tokens[i2].clone();
Unexpected token '<' at position 1024
token = "identifier"
TOKEN_PLUS = "PLUS"
const TOKEN_KEY = 'auth_token_v2';
secret: true
Authorization: Bearer <token>
auth: oauth2
auth = Auth0Client(domain)
export SSH_AUTH_SOCK=/tmp/ssh-⟨any12⟩/agent.⟨num4⟩
AWS_KMS_KEY_ID=⟨uuid⟩
key: "user:⟨num5⟩:profile"
key = hashlib.sha256(data).hexdigest()
KEY `idx_users_email2` (`email`)
publicKey: "⟨std43⟩="
STRIPE_PUBLISHABLE_KEY=pk_test_⟨any24⟩
client_id=⟨hex32⟩
data-sitekey="6L⟨url38⟩"
apt-key adv --recv-keys ⟨HEX16⟩
Key fingerprint is SHA256:⟨std43⟩.
x-amz-request-id: ⟨UP16⟩¶x-amz-id-2: ⟨std75⟩=
chatcmpl-⟨any29⟩ finished, call_⟨any24⟩
Deployment dpl_⟨any28⟩ is ready
spreadsheet 1⟨url43⟩ has three tabs
/nix/store/⟨low32⟩-openssl-3.0.13
node_modules/.pnpm/jsonwebtoken@9.0.2_⟨low26⟩/node_modules
bafybei⟨low52⟩
nonce="⟨any22⟩=="
------WebKitFormBoundary⟨any16⟩
_ZN4core3fmt9Formatter9write_str17h⟨hex16⟩E
.Button_root__⟨any5⟩ .css-⟨low7⟩
ami-0⟨hex16⟩ i-0⟨hex16⟩ vol-0⟨hex16⟩
git checkout feature/PROJ-⟨num4⟩-rotate-api-key-v2
migration 2026⟨num10⟩_add_password_digest_to_users.rb
tar -xzpf a.tgz && cp -p a1.txt b2.txt && ps -u www-data -p ⟨num4⟩
docker login -u bob ghcr.io && docker run -p 443:8443 app2
curl -u "$USER:$PASS" https://⟨host⟩
import x from "@scope/pkg@1.2.3"; user@host:~/src$ ls
root@ip-10-0-1-5.ec2.internal
https://medium.com/@dana.writes/post
@media (min-width: 640px) { a@b }
+⟨num10⟩ -⟨num9⟩ lines
elapsed 1⟨num2⟩.⟨num3⟩.⟨num4⟩ total 1,234,567,890
matrix [100 200 3000] [0.12 0.34 0.56 0.78]
MAC 00-14-22-01-23-45, card ending 4242
task 15⟨num9⟩ queued
令牌桶算法每秒放入1000个令牌
密码错误次数超过5次，账号锁定30分钟
这个密钥的ID是 ⟨uuid⟩
""",
}

THIRD = {
    "providers": r"""
sk-admin-‹url124›
ghu_‹any36›
gldt-‹url20›
xoxe.xoxp-1-‹any160›
sk_test_‹any24›
sk_‹hex48›
pa-‹url43›
fc-‹hex32›
e2b_‹hex40›
apify_api_‹any36›
napi_‹low64›
HRKU-AA‹url58›
vercel_blob_rw_⟨any16⟩_‹any30›
ops_eyJ‹any250›
glc_eyJ‹std140›=
sntrys_eyJ‹any120›=_‹std43›
sgp_⟨hex16⟩_‹hex40›
cio‹any32›
oy2‹low43›
AKCp8‹any68›
bkua_‹hex40›
EZAK‹hex64›
dt0c01.⟨UP24⟩.‹UP64›
AVNS_‹url19›
npg_‹any12›
mlsn.‹hex64›
tr_prod_‹any20›
pmak_‹any40›
atk_‹url40›
cfp_‹any36›
sk.‹hex32›
live_‹any48›
svc_v2_‹url56›
ddapp_‹any34›
vlt-‹any40›
ZK_‹any42›
""",
    "provider_places": r"""
TODO remove □ before pushing
  12 |   const value = '□'
     0	□
fetch(url + "?auth=□")
Incorrect key provided: □.
[□]
--build-arg UPSTREAM=□ .
配置里写的是□吗？
"Effect": "Allow", "Note": "□"
""",
    "generic": r"""
fyi the vpn password changed, it's now ‹pw›
The router login is admin and the password ‹pw›
our shared password (‹pw›) needs rotating
Password for user postgres: ‹pw›
pwd=‹pw›
Enter passphrase for key '/home/a/.ssh/id_rsa': ‹pw›
I used '‹pw›' for the keystore password
it accepted ‹pw› as my password
you'll need the password, which is ‹pw›
username is bob, password is ‹pw›
grafana: admin / ‹pw›
Test account — email: qa@example.com, password: ‹pw›
New passcode: ‹num8›
the password on that PDF: ‹pw›
make the password ‹pw›
My bank password used to be ‹pw›
the secret's ‹any32›
Token ‹key› was rejected
got a fresh API token, ‹key›
Put ‹key› in as the API key
Your personal access token is¶‹key›
my license key is ‹UP5›-‹UP5›-‹UP5›-‹UP5›-‹UP5›
the Datadog app key is ‹hex40›
管理员密码重置为‹pw›
密码我发你：‹pw›
redis的密码用‹pw›就行
账户 test，口令 ‹pw›。
秘钥我换了，新的是 ‹any32›
SecretKey 为 ‹any32›
接口的 access_token 是 ‹key›
密码=‹pw›
GF_SECURITY_ADMIN_PASSWORD: ‹pw›
RABBITMQ_DEFAULT_PASS: "‹pw›"
MINIO_ROOT_PASSWORD=‹pw› minio server /data
ARG NPM_AUTH=‹key›
TWILIO_AUTH_TOKEN = '‹hex32›'
COOKIE_SECRET=‹any32›
HASH_SALT=‹any24›
WEBHOOK_URL=https://hooks.⟨noun⟩.test/in/‹any32›
set -gx OPENWEATHER_KEY ‹hex32›
smtp_settings = { user_name: 'a', password: '‹odd›' }
'PASSWORD': '‹odd›',
let dbPass = "‹odd›"
val signingPassword: String = "‹odd›"
@Value("${app.secret:‹any20›}")
builder.password("‹odd›").build();
headers.set("X-Auth-Token", "‹key›");
cy.get('[name=password]').type('‹pw›')
ssh.connect(host, username="pi", password='‹odd›')
mysqli_connect("localhost", "root", "‹pw›", "shop");
Fernet(b'‹url43›=')
export const credentials = { id: 'web', secret: `‹any32›` };
<server><id>nexus</id><password><![CDATA[‹pw›]]></password></server>
<meta name="csrf-token" content="‹any40›">
<input type="password" value="‹pw›">
bindCredential: ‹pw›
auth_pass ‹pw›
wpa_passphrase=‹pw›
enable secret ‹pw›
username admin privilege 15 password 0 ‹pw›
snmp-server community ‹pw› RO
https://bob:‹any12›@git.⟨noun⟩.test
rediss://default:‹key›@⟨host⟩:6380
ftp://backup:‹pw›@⟨host⟩/dump.sql
-Djavax.net.ssl.trustStorePassword=‹pw›
xfreerdp /u:bob /p:‹pw› /v:⟨host⟩
smbclient //nas/share -U bob%‹pw›
7z x -p‹pw› backup.7z
gpg --batch --passphrase '‹odd›' -d a.gpg
influx setup -u admin -p ‹pw›
terraform apply -var 'admin_password=‹pw›'
heroku config:set SIGNING_SECRET=‹key›
wrangler secret put API_TOKEN <<< "‹key›"
kubeadm join ⟨host⟩:6443 --token ⟨low6⟩.‹low16›
SET PASSWORD FOR 'app'@'%' = '‹pw›';
CREATE LOGIN app WITH PASSWORD = N'‹pw›';
INSERT INTO users (name, password) VALUES ('bob', '‹pw›');
{"SecretString": "{\"password\":\"‹pw›\"}"}
"SessionToken": "FwoGZXIvYXdz‹std200›"
    oauth_token: ‹any36›
Authorization: Token token=‹any20›
Authorization: Digest username="a", response="‹hex32›"
cookie: PHPSESSID=‹low26›; _gid=GA1.2.3
/callback#id=1&access_token=‹key›&state=x
https://⟨host⟩/reset-password?token=‹key›
https://maps.test/api?q=a&apikey=‹hex32›
password%3D‹any14›%26remember%3D1
    -----BEGIN OPENSSH ⟨PRIVATE⟩ KEY-----¶    b3BlbnNzaC1r‹std58›¶    ‹std70›¶[output cut]
-----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶Proc-Type: 4,ENCRYPTED¶DEK-Info: AES-128-CBC,⟨HEX32⟩¶¶‹std64›¶‹std64›
PRIVATE_KEY=0x‹hex64›
""",
    "emails": r"""
‹abc8›@hotmail.fr
j.‹abc8›@student.⟨noun⟩.ac.nz
‹num10›@139.com
‹abc8›-ops@⟨noun⟩.dev
‹abc8›@googlemail.com
""",
    "email_places": r"""
ADMIN_CONTACT=□
to: [□, ops]
git log --author=□
<td>□</td>
Invited □: pending
请抄送□。
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI⟨std43⟩ □
""",
    "phones": r"""
+34 6⟨num2⟩ ‹num3› ⟨num3⟩
+972-5⟨num1⟩-‹num3›-⟨num4⟩
+65 9⟨num3⟩ ‹num4›
+1.503.555.‹num4›
(312)555-‹num4›
150 ‹num4› ⟨num4⟩
07700 9‹num5›
+4917‹num8›
(+86)188‹num8›
""",
    "phone_places": r"""
Dana Reyes · □ · Lisbon
to="□", body="hi"
<phone>□</phone>
If it's urgent, my cell is □.
收件人：王芳 □ 北京市
contact: □
""",
    "benign": r"""
The access token is valid for 3600s and the refresh token for 30days.
The API key was added in ⟨hex40⟩ and removed in ⟨hex7⟩
The password is base64-encoded, not encrypted.
The token is a JWT signed with RS256.
The secret is mounted at /run/secrets/db2
The key is user_id_2, the value is a list
The default password is documented in README.md#step-2
Set the password to whatever you like
password is undefined at line 42
FAILED tests/test_login.py::test_wrong_password[user1-401]
✓ rejects a short password (12ms)
fix(auth): handle expired token (#1234)
ERROR 1045 (28000): Access denied for user 'root'@'localhost'
invalid token: signature verification failed (kid=⟨any22⟩)
password_changed_at: 2026-01-02T03:04:05Z
passwordHash: string;
password: ctx.request.body.password2
password: Joi.string().required()
password = form.cleaned_data["password1"]
Password string `json:"password" db:"password_hash"`
pub password: Option<String>,
password: &'a str,
secret: SecretStr = Field(...)
access_token = response.json()["access_token"]
token=$(cat /var/run/secrets/token)
API_KEY="$(op read op://dev/api/key)"
password: "%env(DB_PASSWORD)%"
password: op://vault/db/password
password: "{{ vault_db_password }}"
client_secret: "<client-secret>"
apiKey: "YOUR_API_KEY"
OPENAI_API_KEY=sk-...
token: "ghp_xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
password_env: DB_PASSWORD_2
{"password": null, "token": "", "secret": false}
"password": {"type": "string", "format": "password"}
"forgotPassword": "Forgot your password?"
"password": "Mot de passe"
SHOW_PASSWORD = "show_password"
RESET_PASSWORD: 'auth/resetPassword',
"jsonwebtoken": "^9.0.2", "passport": "0.7.0", "next-auth": "5.0.0-beta.25"
"js-tokens": "4.0.0", "path-key": "^3.1.1"
auth-token@4.2.2 keyv@4.5.4
key: 'ArrowUp', keyCode: 38
partition_key=⟨uuid⟩
"api_key_id": "⟨any20⟩"
ssh_key: ~/.ssh/id_ed25519_2
key_name = "deploy-2026"
s3_key = "exports/⟨hex32⟩/part-0001.parquet"
routing_key="orders.eu1.created"
tokenId: ⟨num18⟩
session ⟨uuid⟩ resumed
X-Request-Id: ⟨any32⟩
cf-ray: ⟨hex16⟩-FRA
etag: W/"⟨any27⟩"
"cursor": "⟨any48⟩"
user_2⟨any26⟩ joined org_2⟨any26⟩
wamid.⟨any54⟩
ObjectId("⟨hex24⟩")
AIDA⟨UP17⟩ assumed AROA⟨UP17⟩
Twilio account AC⟨hex32⟩ sent SM⟨hex32⟩
sent to bc1q⟨low38⟩
https://www.figma.com/design/⟨any22⟩/App?node-id=1-2
https://notion.so/Plan-⟨hex32⟩?pvs=4
https://github.com/a/b/blob/⟨hex40⟩/src/secret_key.py#L10
/var/lib/docker/overlay2/⟨hex64⟩/merged
Wrote /tmp/tmp⟨low8⟩/token_cache_⟨hex32⟩.json
ssh-rsa AAAAB3NzaC1yc2EAAAADAQABAAABAQ⟨std342⟩ build
echo SGVsbG8sIHdvcmxkISBUaGlzIGlzIGEgdGVzdCBzdHJpbmc | base64 -d
scp a.txt ops@files.⟨noun⟩.net:/srv/in
From ops@⟨noun⟩:~$ sudo -S true
y = W@x.T + self.a@self.b
go get golang.org/x/net@v0.0.0-2024⟨num10⟩-⟨hex12⟩
pid 4⟨num5⟩ uid 1000 rss 18⟨num9⟩
1⟨num2⟩-⟨num3⟩-⟨num4⟩-A part
lat +40.7127753 lon -74.0059728
Mon, 04 Jan 2027 10:15:00 +0800 16⟨num8⟩
arXiv 2403.⟨num5⟩, doi 10.1145/⟨num7⟩.⟨num7⟩
密码是否正确由后端校验
把密码改成环境变量 DB_PASSWORD_V2
token数量是128000
""",
}

FOURTH = {
    "providers": r"""
sk-None-‹any48›
ghr_‹any76›
glptt-‹hex40›
xoxc-⟨num12⟩-⟨num13⟩-‹hex64›
shpca_‹hex32›
doo_v1_‹hex64›
ABSKQmVkcm9ja0FQSUtleS‹std110›
tgp_v1_‹url43›
llx-‹any48›
phx_‹any47›
pnu_‹any36›
rpa_‹UP40›⟨low6⟩
CFPAT-‹url43›
lin_oauth_‹hex64›
bb_live_‹url27›
sbp_v0_‹hex40›
gitea_tok_‹hex40›
stk_‹any32›
nango_secret_‹uuid›
hbp_‹any38›
wrk-‹any52›
signkey-prod-‹hex64›
rt_‹url43›
qd_api_‹any28›
""",
    "provider_places": r"""
it keeps saying □ is invalid
{"value": "□"}
- □
$ ./sync □ --verbose
Environment="UPSTREAM=□"
# old: □
我用的是□，
""",
    "generic": r"""
Both accounts have the password ‹pw›
Just use my password, ‹pw›
The NAS password (admin user) = ‹pw›
Generated password for elastic: ‹any20›
PASSWORD elastic = ‹any20›
the password he gave me was ‹pw›
I think the pass is ‹pw›
login with root:‹pw›
Credentials: ops / ‹pw›
The passphrase on the key is "‹odd›".
new api key → ‹key›
my OpenRouter token's ‹key›
Access key secret: ‹any30›
auth token for the staging cluster: ‹key›
测试环境密码都是‹pw›
请用密码‹pw›登录
新的令牌为‹key›。
DATABASE_PASSWORD_PROD=‹pw›
export TF_VAR_db_password=‹pw›
KEYSTORE_PW=‹pw›
mail.smtp.pass = ‹pw›
"accessKeySecret": "‹any30›"
consumer_key: ‹any25›
password: '‹odd›'  # temporary
String pwd = "‹odd›";
$password = '‹odd›';
(def db {:user "a" :password "‹odd›"})
Password: []byte("‹odd›"),
login(user="bob", passwd="‹odd›")
<DbPassword>‹pw›</DbPassword>
<setting name="SmtpPassword">‹pw›</setting>
psql postgresql://app:‹pw›@⟨host⟩/app -c 'select 1'
nats://svc:‹any20›@⟨host⟩:4222
Data Source=db;User ID=sa;Password="‹odd›";
mosquitto_pub -u dev -P ‹pw› -t a
rabbitmqctl add_user app ‹pw›
docker run -e MSSQL_SA_PASSWORD='‹odd›' mssql
gh auth login --with-token <<< ‹any40›
http -a bob:‹pw› ⟨host⟩/me
x-goog-api-key: ‹key›
apikey: ‹key›
Cookie: a=1; _app_session=‹any60›%3D%3D--‹hex40›
"set-cookie": ["token=‹any40›; Secure"]
?user=bob&pwd=‹any12›&go=1
""",
    "emails": r"""
‹abc8›@fastmail.fm
‹abc8›.⟨noun⟩@corp.⟨noun⟩.com.cn
‹low8›@⟨noun⟩.gov
""",
    "email_places": r"""
Reply-To: □
ask □ for access
certbot --email=□ -d a.test
author_email='□',
邮件发到□了
""",
    "phones": r"""
+39 333 ‹num3› ⟨num4⟩
+1 206 555 ‹num4›
+44 7700 9‹num5›
617-555-‹num4›
135‹num8›
+31 6 ‹num8›
""",
    "phone_places": r"""
The customer left □ as a callback
"msisdn": "□"
Phone	□
快递员电话□
Dana (□) is on call
""",
    "benign": r"""
The secret was rotated on 2026-02-11T09:00:00Z
The token is in header X-Auth-Token-V2
The password is 16 characters long
The password is wrong (attempt 3/5)
The password was set by migration 0042_users
the token is refreshed every 15min by cron-job-7
Password for the demo is in the team vault, item #4821
Your token has scopes repo,read:org,workflow
The API key is missing: set OPENAI_API_KEY in .env.local
the secret sauce is k8s+istio
login fails with HTTP/1.1 403
Log in with Auth0/Okta2
logged in as user1234 with role admin_l2
Last login: Mon Jan  4 10:01:02 on ttys001
credentials: include/omit2
Loaded credentials from ~/.aws/credentials profile dev2
password.length >= 8 && password !== confirm2
password: PropTypes.string.isRequired,
password: form.password.value
password = params[:password]
password = $_POST['password'];
password = input("Password: ")
password = bcrypt.hashpw(pw1, salt)
password = decrypted_pw_2
new_password = password1
password: str | None = None
password: Annotated[str, Field(min_length=8)]
private String password;
@Column(name = "password", length = 60)
setPassword(e.target.value)
const [password, setPassword] = useState('');
<Input password={password2} token={t} />
label="Password" name="password" id="password-1"
errors.password = 'Too short';
t('auth.password.tooShort2')
case "password": return 1;
PASSWORD_MIN_LENGTH=12¶TOKEN_TTL=86400¶SECRET_PROVIDER=aws-sm2
PasswordAuthentication no¶PermitRootLogin prohibit-password
password_encryption = scram-sha-256
passwd: files systemd
passwd: password updated successfully
password    requisite   pam_pwquality.so retry=3
ALTER USER app WITH PASSWORD :'new_password';
UPDATE users SET password = ? WHERE id = 42
SET password = crypt($1, gen_salt('bf'))
DB_PASSWORD: ${{ secrets.DB_PASSWORD }}
PASSWORD=%PASSWORD%
password=****
Password: (hidden)
password: [FILTERED]
password = <sensitive>
token: 1500
"tokens": [101, 2023, 2003, 102]
Token(type=NAME, string='x1', start=(1, 0))
token = tokenizer.convert_ids_to_tokens(ids)[0]
--color-token: #1a2b3c;
token: "colors.primary.500"
cancellationToken: cts.Token
secret: my-app-tls-2026
secret/db-pass-⟨low10⟩ created
default-token-⟨low5⟩   kubernetes.io/service-account-token   3
imagePullSecret: regcred2
key: app.kubernetes.io/name
key: ⟨uuid⟩
"key": "PROJ-⟨num4⟩"
Key (id)=(⟨uuid⟩) already exists.
duplicate key ⟨hex24⟩
KeyError: '⟨hex32⟩'
CACHE_KEY=⟨hex40⟩
signingkey = ⟨HEX16⟩
kms_key = "arn:aws:kms:eu-west-1:⟨num12⟩:key/⟨uuid⟩"
api_key_header = "X-API-Key"
auth_url: https://login.⟨noun⟩.test/⟨uuid⟩/oauth2
tenant ⟨uuid⟩, client ⟨uuid⟩
⟨num12⟩-⟨low32⟩.apps.googleusercontent.com
sha1-⟨std27⟩=
narHash = "sha256-⟨std43⟩=";
price_1⟨any23⟩ prod_⟨any14⟩ seti_1⟨any23⟩
rec⟨any14⟩ in app⟨any14⟩
thread_⟨any24⟩ run_⟨any24⟩ resp_⟨hex48⟩
gid://shopify/Product/⟨num13⟩
cuid cl⟨low23⟩ ksuid 2⟨any26⟩
PL⟨url32⟩ is the playlist
C0⟨UP9⟩ at 17⟨num8⟩.⟨num6⟩
https://api.test/v1/webhooks?page=2
POST /hooks/pre-commit-config-validator
age1⟨low58⟩
ATGCGTACGTTAGCTAGCTAGGCTAACGTTAGCATCG
handleOAuth2PKCECallbackWithRetryV3Async
useI18nT9nA11yProviderK8sE2E
react@18.3.1, python@3.12, node@lts.latest
MODULE.bazel: @rules_go//go:def.bzl
Co-Authored-By: Bot <noreply@example.com>
took 13⟨num9⟩ ns
+1234 -567 in 89 files
ports 800-900-1000
""",
}

FIFTH = {
    "providers": r"""
sk-ant-sid01-‹url95›
sk-kimi-‹any64›
gloas-‹hex64›
xoxa-2-⟨num12⟩-‹any48›
rk_test_‹any60›
dor_v1_‹hex64›
sntryu_‹hex64›
hf_oauth_‹any60›
figu_‹url40›
ntn_‹any46›
vcp_‹any56›
cfut_‹any48›
wandb_v1_‹any27›_‹any49›
ls__‹hex32›
ctx7sk-‹uuid›
pscale_tkn_‹url43›
dp.pt.‹any43›
xsmtpsib-‹hex64›-⟨any16⟩
sq0csp-‹url43›
AKLT‹any43›
am_sk_‹any40›
gk_live_‹url32›
cmp_‹any36›
tb_pat_‹hex64›
brt-‹any40›
nx_‹low48›
uk_‹hex40›
oak_‹UP32›
HOP-‹any36›
dev_token_‹any26›
""",
    "provider_places": r"""
the old value (□) stopped working today
{'extra': ['□']}
WITH_THIS="□" make deploy
> □
level=debug msg="dialing" with=□ try=2
<code>□</code>
请用□替换
grep -r □ .
""",
    "generic": r"""
Heads up: the Jenkins admin password is now ‹pw›
It wants a password. Use ‹pw›
the password to the archive is ‹pw›
I'm logging in with the password "‹odd›" but it fails
root's password: ‹pw›
DB user: app, DB password: ‹pw›
his password was ‹pw› last time I checked
password should be ‹pw›
sign in with ops@example.com and ‹pw›
The master passphrase, ‹pw›, is in the safe too
Here's the token ‹key› for the bot
The secret key for the bucket is ‹std40›
their API key's value is ‹key›
store this refresh token somewhere safe: ‹key›
跳板机密码：‹pw›
我把密码设置为‹pw›了
用户名是ops，密码是‹pw›。
apikey是‹key›
签名密钥为‹key›
LDAP_BIND_PASSWORD='‹odd›'
NEO4J_AUTH=neo4j/‹pw›
CLICKHOUSE_PASSWORD: ‹pw›
ALGOLIA_ADMIN_KEY=‹hex32›
declare -x VAULT_SECRET="‹key›"
"proxyPassword": "‹odd›"
{ apiSecret: "‹key›" }
admin-password: "‹odd›"
db.password = "‹odd›"
[client]¶user=app¶password=‹pw›
opts.Password = "‹odd›";
ENV["SMTP_PASSWORD"] ||= "‹pw›"
config.fetch(:api_token, "‹key›")
Redis(host="h", password="‹odd›", db=0)
new OpenAI({ apiKey: `‹any40›` })
amqp.Dial("amqp://app:‹pw›@⟨host⟩:5672/")
<appSettings><add key="SmtpPassword" value="‹odd›"/></appSettings>
<token>‹key›</token>
clickhouse-client --password ‹pw› -q 'select 1'
mongodump -u app -p ‹pw› --db shop
curl -H "api-key: ‹key›" https://⟨host⟩/v1
curl --oauth2-bearer ‹any32› https://⟨host⟩
ssh-keygen -t ed25519 -N '‹odd›' -f k
useradd -m bob && echo "bob:‹pw›" | sudo chpasswd
jarsigner -keypass ‹pw› app.apk
X-Vault-Token: ‹any28›
< set-cookie: connect.sid=s%3A‹any32›.‹any43›; Path=/
GET /data?format=json&auth_token=‹any32› HTTP/1.1
mongodb://root:‹pw›@a:27017,b:27017/?replicaSet=rs0
GRANT ALL ON shop.* TO bob IDENTIFIED BY "‹pw›";
      + password = "‹odd›"
default login anonymous password ‹pw›
-----BEGIN ENCRYPTED ⟨PRIVATE⟩ KEY-----¶MIIF‹std60›¶‹std64›¶‹std20›
""",
    "emails": r"""
‹abc8›@gmx.net
‹abc8›+ci@⟨noun⟩.studio
‹low8›@126.com
""",
    "email_places": r"""
assignee: □
"recipients":["□"]
Bounced for □ (550)
git commit --author="Dana <□>"
用□注册的
""",
    "phones": r"""
+353 87 ‹num3› ⟨num4⟩
+1-917-555-‹num4›
(206) 555-‹num4›
+86-139-‹num4›-⟨num4⟩
189‹num8›
+46 70 ‹num3› ⟨num2⟩ ⟨num2⟩
""",
    "phone_places": r"""
Please ring □ before noon
mobile_number=□
Dana;□;Lisbon
有问题打□
Office: □
""",
    "benign": r"""
We moved token validation to middleware in ⟨hex40⟩.
The password prompt appears twice on Ubuntu 24.04
The secret was deleted from the repo, see ⟨hex12⟩
Your password will expire in 14 days
The token is then passed to verifyJwt2()
The key is to retry with backoff, as in PR-1234
An API key is required for /v2/search
Password strength: medium
Wrong password for user admin2, 2 attempts left
token bucket: capacity=100 refill=10/s
secret rotation finished: version v42
login succeeded for uid=1001 from 10.0.0.7:52114
password = os.environ.get("DB_PASSWORD", "")
password: process.env.PGPASSWORD!,
password = read_password(prompt2)
token: state.auth.token,
self.api_key = api_key or default_key
let secret = Secret::new(bytes);
token, err := oauth2.Exchange(ctx, code)
password: Yup.string().min(8, 'Too short')
def check(password: bytes, salt: bytes) -> bool:
if (!password || password.length < 12) return;
headers["Authorization"] = f"Bearer {token}"
'Authorization': 'Bearer ' + accessToken
password: !Ref DBPassword
password: "${DB_PASSWORD:?required}"
api_key = "<paste here>"
passwordSecretRef: pg-app-1
token_endpoint_auth_method: client_secret_basic
"total_tokens": ⟨num5⟩, "cached_tokens": 0
private_key_path = "/etc/ssl/private/app2.key"
ssh-add -l: 256 SHA256:⟨std43⟩
FOREIGN KEY (user_id) REFERENCES users2(id)
key=lambda row: row[1]
objectKey: "img/⟨uuid⟩"
correlation_id=⟨uuid⟩ span=⟨hex16⟩
Successfully built ⟨hex12⟩
resolved "https://registry.test/a/-/a-1.0.0.tgz#⟨hex40⟩"
static/chunks/app/login/page-⟨hex16⟩.js
sub_1⟨any23⟩ renewed, invoice in_1⟨any23⟩
msg_bdrk_01⟨any22⟩
node id MDQ6VXNlcj⟨any10⟩ and PR_kwDO⟨any12⟩
https://open.spotify.com/track/⟨any22⟩?si=⟨hex16⟩
subscriptions/⟨uuid⟩/resourceGroups/rg-auth-01
AbstractOAuth2TokenAuthenticationProviderFactory
test_login_with_expired_token_returns_401_v2
rsync -avP build/ web1:/srv && unzip -p a.zip b1.txt
git push git@gitlab.com:team/app.git HEAD@{1}
https://user@bitbucket.org/team/app.git
uses: docker/login-action@v3
build 2026.11.⟨num4⟩ took 1⟨num2⟩.⟨num3⟩s
rows=14⟨num9⟩
timestamp 1⟨num12⟩
密码输入框在第2步出现
密钥长度为2048位，算法是RSA
令牌过期时间是7200秒
""",
}

SIXTH = {
    "providers": r"""
sk-sp-‹hex32›
ghs_‹any76›
glagent-‹url50›
xoxs-⟨num11⟩-⟨num11⟩-‹hex64›
shppa_‹hex32›
NRII-‹url32›
sqa_‹hex40›
hcaik_‹low58›
xau_‹any32›
ddo_‹any36›
rdme_‹low70›
tfp_‹any44›_‹any14›
duffel_live_‹url43›
shippo_live_‹hex40›
pdl_live_apikey_⟨low26⟩_‹any22›_⟨any3⟩
CLOJARS_‹hex60›
BSA‹url28›
fo1_‹url43›
esecret_‹low26›
AQ.Ab8RN6‹url44›
pv_sk_‹url36›
mtk_‹any34›
lnk_live_‹hex48›
sec_‹any28›
tsk-‹any44›
gr_pat_‹any30›
kyv_‹hex64›
ACT_‹any40›
wh_secret_‹any24›
bpk-‹url48›
""",
    "provider_places": r"""
Is □ the one you meant?
steps:¶  - run: ./publish □
value => "□",
[DEBUG] sending □ to upstream
**□**
cat <<EOF > k.txt¶□¶EOF
把□贴进去
https://⟨host⟩/connect#□
""",
    "generic": r"""
OK, the new password for the replica is ‹pw›
Try password ‹pw› instead
the admin password I picked is '‹odd›'
Keystore password is set to ‹pw›
Please log in as bob with the password ‹pw›.
SSID Home, password ‹pw›
My old password ‹pw› no longer works
one-time password: ‹num6›
here are the credentials: bob:‹pw›
The staging API token is: ‹key›
I regenerated the key and got ‹any32›
use the secret ‹any32› to sign requests
Bot token - ‹any36›
服务器密码已更新为‹pw›
解压密码：‹pw›
账号 ops 密码 ‹pw›
我的密钥：‹key›，帮我测一下
COUCHDB_PASSWORD=‹pw›
export SONAR_LOGIN=‹hex40›
PAYMENT_WEBHOOK_SECRET="‹key›"
MAPS_KEY: '‹any32›'
"db_pass": "‹odd›",
sasl.jaas.config=PlainLoginModule required username="a" password="‹odd›";
smtp_auth_password: '‹odd›'
auth-token = "‹key›"
static PASSWORD: &str = "‹odd›";
self._secret = b"‹any32›"
c.Set("api_key", "‹key›")
Pool({ user: 'app', password: '‹odd›', max: 5 })
.withPassword("‹odd›")
<bind-password>‹pw›</bind-password>
<db user="app" pwd="‹pw›"/>
sftp://ops:‹pw›@⟨host⟩:22/in
jdbc:sqlserver://db:1433;user=sa;password=‹any14›;encrypt=true
mariadb -uroot -p‹pw› shop
twine upload -u __token__ -p ‹any40› dist/*
consul members -token=‹uuid›
zip -P ‹pw› out.zip a.txt
Authorization: ApiKey ‹std43›=
X-Access-Token: ‹key›
Cookie: remember_token=‹any40›; tz=UTC
https://⟨host⟩/feed.xml?secret=‹hex32›
{"id_token":"‹url60›","scope":"openid"}
DB_PASSWORD | ‹pw›
-----BEGIN DSA ⟨PRIVATE⟩ KEY-----¶MIIB‹std60›¶‹std64›¶-----END DSA ⟨PRIVATE⟩ KEY-----
""",
    "emails": r"""
‹abc8›@yandex.ru
‹abc8›@eng.⟨noun⟩.com.au
‹abc4›.‹abc6›@sina.cn
""",
    "email_places": r"""
Questions go to □!
SMTP_FROM="□"
notify(['□'])
| Dana | □ | owner |
账号是□，
""",
    "phones": r"""
+48 601 ‹num3› ⟨num3⟩
+1 312 555 ‹num4›
503-555-‹num4›
+86 13‹num9›
158-‹num4›-⟨num4⟩
+27 82 ‹num3› ⟨num4⟩
""",
    "phone_places": r"""
You can get Dana on □
{"contact_no": "□"}
Mob. □
手机□已验证
we sent a code to □.
""",
    "benign": r"""
Cherry-picked the API key rotation as ⟨hex40⟩
The password is checked in validate_v2() before saving
The secret is only read at start-up, around line 120
That token is 1500 characters long
Never log the password; use a mask such as ****1234
The key is missing from en-US.json
password reset link expired after 15m
token refresh took 212ms (attempt=2)
Authentication failed for 'https://git.test/a/b2.git/'
credentials not found in keychain (error -25300)
password = settings.get("db.password")
password: user?.password ?? '',
password=args.pw or prompt()
token = await auth0.getTokenSilently()
apiKey = Deno.env.get("API_KEY")!
secret := make([]byte, 32)
val password: String? = null
expect(password).toBe(user2.password)
assert token != other_token2
print(f"token={token[:4]}")
log.Printf("password=%v", redact(p))
password: $(DB_PASSWORD)
password: "@Microsoft.KeyVault(SecretUri=https://v.test/s)"
SECRET_KEY=changeme
token: TODO
secret_id: projects/42/secrets/db/versions/3
auth_method: scram-sha-256
max_completion_tokens: 16384
key_size = 4096
HostKeyAlgorithms ssh-ed25519,rsa-sha2-512
concurrency_key: deploy-eu-west-1
"leaseId": "⟨uuid⟩"
tree ⟨hex40⟩¶parent ⟨hex40⟩
Digest: sha256:⟨hex64⟩
⟨hex32⟩  secrets.tar.gz
assets/Login-⟨any8⟩.css
ch_3⟨any23⟩ refunded as re_3⟨any23⟩
file-⟨any22⟩ attached to asst_⟨any24⟩
https://drive.google.com/open?id=1⟨url32⟩
job ⟨uuid⟩ on node gke-prod-pool-1-⟨hex8⟩-⟨low4⟩
XMLHttpRequestEventTargetOAuth2Wrapper
SSL_CTX_set_default_passwd_cb_userdata
pytest -k password -p no:cacheprovider
useradd -u 1001 -p '*' app
gcr.io/app/auth:1.4.2@sha256:⟨hex64⟩
admin@localhost and ubuntu@10.0.0.5
npx create-app@5.1.0-rc.2
seq 1000000 9999999
2027-01-04 09:15:22,481 4821 INFO
balance -1234567.89 USD, ref 2027-000123
密码不能为空，且不少于12位
token已过期，错误码40001
""",
}

SEVENTH = {
    "providers": r"""
ghp_‹any36›
ghs_‹any36›
github_pat_11‹UP20›_‹any59›
glpat-‹url20›
gldt-‹url20›
sk-ant-api03-‹url93›AA
sk-proj-‹url74›T3BlbkFJ‹url74›
sk-or-v1-‹hex64›
gsk_‹any52›
hf_‹any34›
r8_‹any37›
pplx-‹any48›
fw_‹btc24›
tvly-dev-‹any32›
lsv2_pt_‹hex32›_‹hex10›
pcsk_‹btc6›_‹btc63›
jina_‹hex32›‹url28›
AIzaSy‹url33›
GOCSPX-‹url28›
AKIA‹UP16›
LTAI5t‹any18›
xoxb-‹num13›-‹num13›-‹any24›
xapp-1-A0‹UP9›-‹num13›-‹hex64›
sk_live_51‹any97›
whsec_‹any32›
sq0csp-‹url43›
shpat_‹hex32›
SG.‹url22›.‹url43›
xkeysib-‹hex64›-‹any16›
re_‹btc8›_‹btc24›
npm_‹any36›
pypi-AgEIcHlwaS5vcmc‹url140›
dckr_pat_‹url27›
dop_v1_‹hex64›
nfp_‹any36›
rnd_‹any28›
sbp_‹hex40›
pscale_tkn_‹url43›
napi_‹low64›
dapi‹hex32›
hvs.CAESI‹url90›
dp.st.prd.‹any43›
pul-‹hex40›
tskey-auth-k‹any10›CNTRL-‹any33›
glsa_‹any32›_‹hex8›
NRAK-‹UP27›
sntryu_‹hex64›
phx_‹any47›
lin_api_‹any40›
ntn_‹num11›‹any35›
figd_‹url40›
PMAK-‹hex24›-‹hex34›
ATATT3xFfGF0‹url171›=‹HEX8›
CCIPAT_‹btc22›_‹hex40›
sqp_‹hex40›
‹num10›:AAH‹url32›
pat-na1-‹uuid›
apify_api_‹any36›
xau_‹any33›
duffel_live_‹url43›
AGE-SECRET-KEY-1‹UP58›
""",
    "provider_places": r"""
# .env.local¶PORT=3000¶UPSTREAM_KEY=□¶LOG_LEVEL=debug
here you go □ can you wire it into the worker?
The API key is □. Please keep it out of the commit.
用这个□再跑一遍看看
新申请的密钥：□，旧的已经停用了
> GET /v1/account HTTP/2¶> authorization: Bearer □¶> accept: */*
client = Client("□", timeout=30)
2026-02-11T09:14:07Z WARN upstream rejected □ (status=401, attempt=2)
https://gateway.⟨noun⟩.test/v2/items?limit=20&k=□&page=3
./bin/sync --auth □ --dry-run
| staging | `□` | rotated in March |
$ pbpaste¶□
""",
    "generic": r"""
POSTGRES_PASSWORD=‹pw›
export SMTP_PASS='‹odd›'
DB_HOST=⟨host⟩¶DB_USER=app¶DB_PWD=‹pw›¶DB_NAME=orders
NEXTAUTH_SECRET="‹std43›="
SECRET_KEY_BASE=‹hex128›
AWS_SECRET_ACCESS_KEY=‹std40›
MEILI_MASTER_KEY=‹key›
N8N_ENCRYPTION_KEY=‹key›
TWILIO_AUTH_TOKEN=‹hex32›
# old: WEATHER_APIKEY=‹hex32›
: "${ADMIN_PASSWORD:=‹any14›}"
set -gx DEPLOY_TOKEN ‹key›
$env:SEARCH_API_KEY = "‹key›"
setx BILLING_SECRET "‹key›"
PGPASSWORD='‹pw›' psql -h ⟨host⟩ -U report -c 'select 1'
mysql -h ⟨host⟩ -uroot -p'‹pw›' shop
redis-cli -h ⟨host⟩ -a ‹any20› info memory
mongosh --host ⟨host⟩ -u admin -p '‹pw›' --authenticationDatabase admin
sqlcmd -S ⟨host⟩ -U sa -P '‹pw›' -Q "SELECT @@VERSION"
sshpass -p '‹pw›' ssh deploy@⟨host⟩ uptime
echo '‹pw›' | sudo -S systemctl restart nginx
echo "‹key›" | docker login registry.⟨noun⟩.test -u ci --password-stdin
curl -u 'admin:‹pw›' http://⟨host⟩:9200/_cat/indices
curl -H "X-Api-Key: ‹key›" https://api.⟨noun⟩.test/v1/usage
curl -d 'grant_type=client_credentials&client_id=reports&client_secret=‹any40›' https://id.⟨noun⟩.test/token
curl -b 'sessionid=‹low32›' https://app.⟨noun⟩.test/me
wget --user=mirror --password='‹pw›' ftp://⟨host⟩/dump.tar
kubectl create secret generic db --from-literal=password='‹pw›' -n prod
helm upgrade cache bitnami/redis --set auth.password=‹any16›
gh secret set SIGNING_SECRET --body "‹key›"
openssl pkcs12 -export -in tls.crt -inkey tls.key -out tls.p12 -passout pass:‹any14›
keytool -list -keystore release.jks -storepass ‹any12›
htpasswd -bc /etc/nginx/.htpasswd viewer '‹pw›'
echo 'deploy:‹pw›' | chpasswd
nmcli dev wifi connect Office-5G password '‹pw›'
rabbitmqctl add_user worker '‹pw›'
aws configure set aws_secret_access_key ‹std40›
java -Djavax.net.ssl.keyStorePassword=‹any14› -jar gateway.jar
ngrok config add-authtoken 2‹any26›_‹any21›
DATABASE_URL=postgresql://app:‹any18›@⟨host⟩:5432/app?sslmode=require
redis://:‹any24›@⟨host⟩:6379/2
mongodb+srv://svc_rw:‹any16›@cluster0.⟨low5⟩.mongodb.test/?retryWrites=true
jdbc:mysql://⟨host⟩:3306/erp?user=erp&password=‹any14›&useSSL=false
Server=⟨host⟩;Database=Ledger;User Id=sa;Password=‹pw›;Encrypt=True;
db, err := sql.Open("mysql", "shop:‹any14›@tcp(⟨host⟩:3306)/shop?parseTime=true")
DefaultEndpointsProtocol=https;AccountName=⟨noun⟩logs;AccountKey=‹std86›==;EndpointSuffix=core.windows.net
origin	https://oauth2:‹any32›@git.⟨noun⟩.test/infra/charts.git (fetch)
HTTPS_PROXY=http://build:‹any12›@⟨host⟩:3128
https://hooks.slack.com/services/T0⟨UP9⟩/B0⟨UP9⟩/‹any24›
notify via https://discord.com/api/webhooks/1⟨num18⟩/‹url68›
机器人地址 https://open.feishu.cn/open-apis/bot/v2/hook/‹uuid›
https://files.⟨noun⟩.test/q3.csv?X-Amz-Expires=3600&X-Amz-SignedHeaders=host&X-Amz-Signature=‹hex64›
Reset link: https://app.⟨noun⟩.test/reset-password?token=‹url43›
otpauth://totp/Console:ops?secret=‹UP32›&issuer=Console
Authorization: Basic ‹basic›
Authorization: Token ‹hex40›
Authorization: Bearer eyJhbGciOiJIUzI1NiJ9.eyJ‹url70›.‹url43›
Ocp-Apim-Subscription-Key: ‹hex32›
< set-cookie: connect.sid=s%3A‹url32›.‹any43›; Path=/; HttpOnly
Cookie: theme=dark; JSESSIONID=‹HEX32›; lang=en
-----BEGIN OPENSSH ⟨PRIVATE⟩ KEY-----¶‹std70›¶‹std70›¶‹std70›¶‹std38›==¶-----END OPENSSH ⟨PRIVATE⟩ KEY-----
$ head -3 server.key¶-----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶MIIE‹std60›¶‹std64›
"private_key": "-----BEGIN ⟨PRIVATE⟩ KEY-----\nMIIE‹std60›\n‹std64›\n‹std24›\n-----END ⟨PRIVATE⟩ KEY-----\n",
[Interface]¶Address = 10.8.0.2/32¶PrivateKey = ‹std43›=
DEPLOYER_PRIVATE_KEY=0x‹hex64›
database:¶  user: app¶  password: ‹pw›¶  pool: 10
environment:¶  - MYSQL_ROOT_PASSWORD=‹pw›¶  - TZ=UTC
env:¶  - name: BROKER_PASSWORD¶    value: "‹odd›"
kind: Secret¶metadata:¶  name: billing¶data:¶  api-key: ‹std43›=
users:¶- name: admin¶  user:¶    client-key-data: LS0tLS1CRUdJTi‹std120›
ansible_become_pass: "‹odd›"
signing_secret: >-¶  ‹key›
{"username": "qa_admin", "password": "‹odd›", "remember": true}
{"access_token":"‹url64›","token_type":"bearer","expires_in":3599,"refresh_token":"‹url48›"}
{"auths": {"registry.⟨noun⟩.test": {"auth": "‹basic›"}}}
"mcpServers": {"search": {"command": "npx", "args": ["search-mcp", "--api-key", "‹key›"]}}
[smtp]¶host = ⟨host⟩¶user = alerts¶passwd = ‹pw›
spring.datasource.password=‹pw›
<server><id>releases</id><username>ci</username><password>‹pw›</password></server>
<add key="PaymentApiKey" value="‹key›" />
//npm.⟨noun⟩.test/:_authToken=‹uuid›
machine api.⟨noun⟩.test login builder password ‹any20›
$ cat ~/.pgpass¶⟨host⟩:5432:*:postgres:‹any16›
requirepass ‹any24›
network={¶  ssid="Workshop"¶  psk="‹odd›"¶}
variable "db_password" {¶  type    = string¶  default = "‹pw›"¶}
ENV LICENSE_API_TOKEN ‹key›
CREATE ROLE reporting WITH LOGIN PASSWORD '‹odd›';
ALTER USER 'app'@'%' IDENTIFIED BY '‹pw›';
conn = psycopg2.connect(host="⟨host⟩", user="etl", password="‹odd›")
app.config["SECRET_KEY"] = "‹key›"
token = os.getenv("METRICS_TOKEN", "‹key›")
requests.get(url, auth=("svc-sync", "‹pw›"))
smtp.login("alerts", "‹pw›")
const token = jwt.sign(payload, '‹any32›', { expiresIn: '1h' });
await page.getByLabel('Password').fill('‹pw›');
private static final String APP_SECRET = "‹hex32›";
dataSource.setPassword("‹odd›");
req.SetBasicAuth("metrics", "‹pw›")
const API_KEY: &str = "‹key›";
define( 'DB_PASSWORD', '‹odd›' );
#define WIFI_PASS "‹pw›"
-  apiSecret: '‹key›',¶+  apiSecret: process.env.API_SECRET,
config/prod.py:41:WEBHOOK_SECRET = "‹key›"
the staging password is ‹pw›, user is admin
Log in as root with password ‹pw› and check the disk.
I changed the admin password to ‹pw› this morning
my api key for the geocoder is ‹key›
use ‹pw› as the password when it asks
creds for the dashboard: admin / ‹pw›
Here's the token:¶¶‹key›
**Username:** demo¶**Password:** `‹pw›`
The key's passphrase is "‹odd›" if ssh prompts you.
| Service | User | Password |¶|---|---|---|¶| Grafana | admin | ‹pw› |
[Note] A temporary password is generated for root@localhost: ‹pw›
Unseal Key 1: ‹std44›¶Unseal Key 2: ‹std44›
    http://127.0.0.1:8888/lab?token=‹hex48›
DEBUG connecting with Settings(host='⟨host⟩', user='etl', password='‹pw›', retries=3)
数据库密码是‹pw›，你直接连上去看
账号：admin 密码：‹pw›
服务器 ⟨host⟩，root 密码 ‹pw›
我把后台密码改成了 ‹pw›
高德的 key 是 ‹hex32›，帮我配到环境变量里
小程序 AppSecret：‹hex32›
访问令牌为“‹key›”，有效期三十天
压缩包的解压密码：‹pw›
邮箱授权码是 ‹abc16›
测试环境账号密码 tester/‹pw›
接口密钥如下：¶‹key›
""",
    "emails": r"""
‹email›
‹abc7›.‹abc6›@gmail.com
‹num10›@qq.com
‹abc8›+billing@⟨noun⟩-labs.io
‹abc5›_‹low6›@163.com
‹low9›@cs.⟨noun⟩.ac.uk
‹Noun›.‹abc8›@outlook.com
‹abc8›-‹abc4›@⟨noun⟩.de
""",
    "email_places": r"""
send the report to □ when it is done.
Author: Build Owner <□>
git config user.email "□"
{"id": 412, "email": "□", "active": true}
有问题发邮件到□就行
[write to us](mailto:□)
17,□,2026-01-09,trial
postfix/smtp[2211]: to=<□>, delay=0.4, status=sent
""",
    "phones": r"""
‹phone›
+1 (212) 555-‹num4›
(646) 555-‹num4›
312-555-‹num4›
+1206555‹num4›
+44 7700 900‹num3›
+44 20 7946 0‹num3›
+86 138‹num8›
159‹num8›
186-‹num4›-‹num4›
+49 151 ‹num8›
+91 98‹num3› ‹num5›
""",
    "phone_places": r"""
call me on □ if the deploy fails
Phone: □
{"name": "front desk", "mobile": "□"}
我的手机号是□，验证码发这个
联系电话：□
The customer's phone number is □.
user.phone_number = "□"
Thanks,¶Support lead¶Tel. □
""",
    "benign": r"""
commit ⟨hex40⟩¶Date:   Tue Feb 10 14:02:51 2026 +0100
⟨hex7⟩ Fix off-by-one in the pager
index ⟨hex7⟩..⟨hex7⟩ 100644
HEAD is now at ⟨hex8⟩ Merge branch 'release/4.2'
git cherry-pick ⟨hex40⟩
@@ -118,7 +118,9 @@ def load_config(path):
 14 files changed, 382 insertions(+), 97 deletions(-)
git clone git@github.com:⟨noun⟩/⟨noun⟩-cli.git
https://github.com/⟨noun⟩/api/blob/⟨hex40⟩/src/main.rs#L40-L52
- uses: actions/checkout@⟨hex40⟩ # v4.2.2
Digest: sha256:⟨hex64⟩
FROM python:3.12-slim@sha256:⟨hex64⟩
⟨hex12⟩   postgres:16   "docker-entrypoint.s…"   Up 3 hours   0.0.0.0:5432->5432/tcp
⟨hex64⟩  release-1.8.0-linux-amd64.tar.gz
"integrity": "sha512-⟨std86⟩==",
checksum = "⟨hex64⟩"
golang.org/x/text v0.21.0 h1:⟨std43⟩=
    --hash=sha256:⟨hex64⟩ \
github.com/⟨noun⟩/queue v0.0.0-20250314091522-⟨hex12⟩ // indirect
"resolved": "https://registry.npmjs.org/@babel/core/-/core-7.26.0.tgz",
npm install react@19.0.0 @types/node@22.10.2
Successfully installed httpx-0.28.1 pydantic-2.10.4 anyio-4.8.0
/nix/store/⟨low32⟩-openssl-3.3.2/lib
dist/assets/index-⟨url8⟩.js   214.37 kB │ gzip: 68.12 kB
target/debug/deps/parser-⟨hex16⟩
/var/folders/⟨low2⟩/⟨low30⟩/T/pytest-of-ci/pytest-4
src/components/settings/NotificationPreferencesPanel.tsx:88:14
C:\Program Files\dotnet\sdk\9.0.101\Microsoft.Common.targets
db/migrate/20260114093055_add_index_to_orders.rb
x-request-id: ⟨uuid⟩
"request_id": "req_011C⟨btc20⟩"
{"type": "tool_use", "id": "toolu_01⟨btc22⟩", "name": "Read"}
"id": "chatcmpl-⟨any29⟩",
customer cus_⟨any14⟩ has invoice in_1⟨any23⟩ open
{"_id": ObjectId("⟨hex24⟩"), "status": "shipped"}
traceparent: 00-⟨hex32⟩-⟨hex16⟩-01
ETag: W/"⟨hex32⟩"
i-0⟨hex16⟩  t3.medium  running  subnet-0⟨hex16⟩
arn:aws:lambda:eu-west-1:123456789012:function:thumbnailer
pod/checkout-⟨hex10⟩-⟨low5⟩   1/1   Running   0   4d2h
event 01J⟨UP23⟩ was processed twice
UUID=⟨uuid⟩ /data ext4 defaults,noatime 0 2
Listening on http://localhost:5173/
tcp   LISTEN 0  4096  127.0.0.1:6379  0.0.0.0:*
inet 192.168.104.217/24 brd 192.168.104.255 scope global eth0
inet6 fe80::⟨hex4⟩:⟨hex4⟩:⟨hex4⟩:⟨hex4⟩/64 scope link
ssh -p 2222 deploy@10.2.4.17
docker run -p 8080:80 -u 1000:1000 nginx:1.27
mkdir -p build/reports/coverage2026
Linux 6.8.0-51-generic #52-Ubuntu SMP x86_64
Chrome/131.0.6778.204 Safari/537.36
===== 412 passed, 3 skipped in 18.42s =====
test result: ok. 96 passed; 0 failed; 2 ignored
2026-03-04 17:22:09.481 INFO [pool-2-thread-7] flushed 18234 rows
10.0.3.8 - - [04/Mar/2026:17:22:09 +0000] "GET /healthz HTTP/1.1" 200 17
"created_at": 17⟨num8⟩, "updated_ms": 17⟨num11⟩
Mem:  16303428  9120456  1204880  412304
-rw-r--r-- 1 app app 1482093312 Feb  3 11:40 snapshot.db
epoch 12 | loss 0.⟨num6⟩ | lr 3.0e-05 | 1843 it/s
Segmentation fault at 0x00007f⟨hex10⟩
<Worker object at 0x7f⟨hex10⟩>
TypeError: Cannot read properties of undefined (reading 'map')
at org.springframework.web.servlet.DispatcherServlet.doDispatch(DispatcherServlet.java:1089)
_ZN4core3fmt9Formatter9write_str17h⟨hex16⟩E
CVE-2025-⟨num5⟩ is fixed in 2.14.1
https://ci.⟨noun⟩.test/actions/runs/13⟨num9⟩/job/37⟨num9⟩
https://docs.google.com/spreadsheets/d/1⟨url43⟩/edit#gid=0
*/15 2-6 * * 1-5 /usr/local/bin/rotate-logs
<path d="M12 2C6.48 2 2 6.48 2 12s4.48 10 10 10z" fill="#1f6feb"/>
<img src="logo@2x.png" alt="">
SELECT id, total FROM orders WHERE created_at >= '2026-01-01' LIMIT 100;
@pytest.mark.parametrize("size", [128, 256, 1024])
const MAX_SAFE = 9007199254740991;
center = (47.⟨num6⟩, -122.⟨num6⟩)
model: meta-llama/Llama-3.3-70B-Instruct
I moved the retry logic into `fetchWithBackoff` and added two tests.
Can you rebase onto main and squash the last three commits?
The build is slow because webpack re-parses node_modules on each change.
Revision ID: ⟨hex12⟩¶Revises: ⟨hex12⟩
Compiling serde_json v1.0.135
systemctl status getty@tty1.service
ISBN 978-1-⟨num4⟩-⟨num4⟩-3
Content-Type: multipart/form-data; boundary=----WebKitFormBoundary⟨any16⟩
Total: $1,284,550.00 across 3,912 invoices
goroutine 187 [chan receive, 12 minutes]:
Plan: 4 to add, 1 to change, 0 to destroy.
Submitted batch job ⟨num8⟩
rsync -avz --exclude node_modules ./ web:/srv/app/
{"cell_type": "code", "id": "⟨hex8⟩", "execution_count": 14}
帮我看一下提交 ⟨hex40⟩ 改了什么
服务跑在 8443 端口，日志在 /var/log/app/ 下面
订单号 20260304⟨num10⟩ 的状态一直是待支付
这次请求的 traceId 是 ⟨hex32⟩
已升级到 3.11.9，全部 286 个测试通过
文件的 MD5 为 ⟨hex32⟩，和官网一致
任务 ⟨uuid⟩ 执行超时，耗时 120034 毫秒
请把首页的加载时间降到两秒以内
时间戳 17⟨num11⟩ 对应的是昨天下午
resume with: claude --resume ⟨uuid⟩
Transaction hash: 0x⟨hex64⟩
cf-ray: ⟨hex16⟩-FRA
channel C0⟨UP9⟩, thread_ts 17⟨num8⟩.⟨num6⟩
Switched to a new branch 'feature/PROJ-4821-bulk-export'
BenchmarkEncode-16    	 1843201	       651.2 ns/op	     128 B/op
drwxr-xr-x  12 root root  4096 2026-02-18 08:15 overlay2
kafka offset 48⟨num8⟩ on partition 11
export PATH="$HOME/.cargo/bin:$PATH"
password = request.form["password"]
const token = await getAccessToken(scopes);
self.api_key = api_key
api_key = os.environ["OPENAI_API_KEY"]
password: z.string().min(12).max(128),
def login(username: str, password: str) -> Session:
interface Credentials { apiKey: string; secret?: string }
headers["Authorization"] = f"Bearer {token}"
curl -H "Authorization: Bearer $API_TOKEN" https://api.⟨noun⟩.test/v1/me
password: ${{ secrets.REGISTRY_PASSWORD }}
POSTGRES_PASSWORD_FILE=/run/secrets/db_password
DATABASE_URL=postgres://${DB_USER}:${DB_PASSWORD}@db:5432/app
postgresql://user:<password>@host:5432/dbname
API_KEY=your-api-key-here
ANTHROPIC_API_KEY=sk-ant-...
GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxx
SMTP_PASSWORD=¶SMTP_PORT=587
password: "********"
"client_secret": "<YOUR_CLIENT_SECRET>"
{"token": null, "password_set": false}
max_tokens: 4096
"usage": {"input_tokens": 18342, "output_tokens": 911}
tokenizer = AutoTokenizer.from_pretrained("bert-base-uncased")
eos_token = "<|endoftext|>"
TOKEN_TTL_SECONDS=86400
PASSWORD_MIN_LENGTH = 12
password_encryption = scram-sha-256
PasswordAuthentication no
token_endpoint: https://id.⟨noun⟩.test/oauth2/v2.0/token
secretName: ingress-tls-2026
secretKeyRef:¶  name: postgres-credentials¶  key: password
private_key_path = "/etc/ssl/private/server.key"
PWD=/home/ci/work/⟨noun⟩-service
SSH_AUTH_SOCK=/tmp/ssh-⟨any10⟩/agent.2214
passwd: files systemd
FATAL:  password authentication failed for user "app"
ERROR 1045 (28000): Access denied for user 'root'@'localhost' (using password: YES)
[sudo] password for deploy:
SyntaxError: Unexpected token '<' at position 0
The password is hashed with argon2id before it is stored.
The token is refreshed automatically five minutes before expiry.
Your API key is missing or invalid.
I rotated the secret in commit ⟨hex7⟩, so the old one no longer works.
Password: required, at least 12 characters
Basic authentication is disabled; use Bearer tokens instead.
The key is idempotency: a retry must never charge twice.
密码必须包含大小写字母和数字，长度 8-32 位
密码错误，请重新输入
密钥保存在环境变量 PAYMENT_SECRET_KEY 里
令牌过期时间是 7200 秒
密码使用 bcrypt 加密后存入 users 表
密码：请联系管理员获取
<input type="password" name="password" autocomplete="current-password">
"forgotPassword": "Forgot your password?",
PASSWORD_RESET = "password_reset"
const TOKEN_STORAGE_KEY = 'app.auth.token';
cache_key = "user-profile-v2-⟨num4⟩"
Idempotency-Key: ⟨uuid⟩
Cache restored from key: Linux-node-⟨hex64⟩
{"Key": "exports/2026/03/⟨uuid⟩.parquet", "Size": 88213}
<li key="⟨hex8⟩">Draft</li>
PRIMARY KEY (tenant_id, order_id)
KMS_KEY_ID=⟨uuid⟩
ED25519 key fingerprint is SHA256:⟨std43⟩.
gpg: using RSA key ⟨HEX40⟩
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI⟨std43⟩ ci-runner
-----BEGIN PUBLIC KEY-----¶MFkw⟨std60⟩¶⟨std58⟩==¶-----END PUBLIC KEY-----
PublicKey = ⟨std43⟩=
AZURE_TENANT_ID=⟨uuid⟩
PublicKeyToken=⟨hex16⟩
if key.startswith("sk-ant-"):
re.compile(r"ghp_[A-Za-z0-9]{36}")
pip install sk-video scikit-learn
task-runner-integration-tests-shard-04
hf_hub_download(repo_id=repo, filename="config.json")
npm_config_registry=https://registry.npmjs.org/
SECRET_KEY = secrets.token_urlsafe(32)
JWT_SECRET=$(openssl rand -hex 32)
docker login -u ci --password-stdin < token.txt
mysql -u root -p inventory_2026
psql -h db -p 5432 -U app --no-password
--token TOKEN    Token used to call the API
tests/test_auth.py::test_password_reset_token_expires PASSED
--- PASS: TestRefreshToken/expired_after_24h (0.02s)
src/auth/password.ts:42:  return bcrypt.compare(password, user.passwordHash);
"jsonwebtoken": "^9.0.2",¶"js-tokens": "4.0.0",
fetch(url, { credentials: 'same-origin' })
permissions:¶  id-token: write¶  contents: read
Set-Cookie: locale=en-GB; Path=/; Max-Age=31536000
SESSION_COOKIE_NAME = "shop_session"
WWW-Authenticate: Bearer realm="api", error="invalid_token"
password = var.db_master_password
db_password: "{{ vault_db_password }}"
api_key: op://Engineering/Search/credential
Token: lexer.TokenIdentifier,
let secret = SecretKey::from_slice(&bytes)?;
ALTER TABLE users ADD COLUMN password_hash VARCHAR(255) NOT NULL;
https://hooks.slack.com/services/YOUR/WEBHOOK/URL
password_changed_at: 2026-02-01T10:15:00Z
auth: oauth2-proxy
token bucket: capacity=200 refill=50/s
secret/db-credentials created
offset +1 234 567 rows since the last snapshot
matrix shape: 512 256 1024
""",
}

EIGHTH = {
    "providers": r"""
gho_‹any36›
ghu_‹any36›
glrt-‹url20›
glptt-‹hex40›
sk-ant-oat01-‹url93›AA
sk-svcacct-‹url74›T3BlbkFJ‹url74›
sk-‹hex32›
xai-‹any80›
nvapi-‹url64›
csk-‹low48›
tgp_v1_‹url43›
fc-‹hex32›
e2b_‹hex40›
rpa_‹UP40›‹low6›
sk-lf-‹uuid›
llx-‹any48›
sk_‹hex48›
ya29.a0‹url160›
1//0g‹url98›
ASIA‹UP16›
ABSK‹std128›
AKID‹any32›
‹any3›8Q~‹url34›
xoxp-‹num13›-‹num13›-‹num13›-‹hex32›
rk_live_51‹any97›
sk_test_‹any42›
pdl_live_apikey_‹low26›_‹any22›_‹any3›
shpss_‹hex32›
EAAG‹any180›
key-‹hex32›
‹hex32›-us14
mlsn.‹hex64›
rubygems_‹hex48›
oy2‹low43›
AKCp8‹any68›
HRKU-AA‹url58›
fo1_‹url43›
sb_secret_‹url31›
pscale_pw_‹any43›
AVNS_‹url19›
vercel_blob_rw_‹any16›_‹any30›
‹any14›.atlasv1.‹any67›
ops_eyJ‹any200›
bkua_‹hex40›
glc_eyJ‹std120›=
dt0c01.‹UP24›.‹UP64›
sntrys_eyJ‹std110›_‹std43›
pat‹any14›.‹hex64›
secret_‹any43›
ATBB‹any24›‹HEX8›
CFPAT-‹url43›
sl.u.‹url180›
MT‹any24›.G‹url5›.‹url38›
pnu_‹any36›
tr_prod_‹any20›
signkey-prod-‹hex64›
sdk-‹uuid›
shippo_live_‹hex40›
EZAK‹hex32›‹any22›
sgp_‹hex16›_‹hex40›
lip_‹any20›
""",
    "provider_places": r"""
export VENDOR_CRED="□"
still getting a 403 with □, any idea why?
I made a new access token (□) with read-only scope
这是刚生成的 □ 你先拿去测试
把配置里的 token 换成「□」然后重启
curl -sS -H 'X-Service-Auth: □' https://api.⟨noun⟩.test/status
const pool = ['□'];
level=error msg="request failed" using=□ elapsed=212ms
git remote set-url origin https://bot:□@code.⟨noun⟩.test/team/app.git
npx ⟨noun⟩-cli deploy -t=□ --region eu
providers:¶  primary:¶    value: □¶    timeout: 20
./notes/setup.md:12:□
""",
    "generic": r"""
KEYCLOAK_ADMIN_PASSWORD=‹pw›
MINIO_ROOT_USER=storage¶MINIO_ROOT_PASSWORD=‹pw›
APP_KEY=base64:‹std43›=
RAILS_MASTER_KEY=‹hex32›
AIRFLOW__CORE__FERNET_KEY=‹url43›=
DD_API_KEY=‹hex32› DD_SITE=datadoghq.eu ./agent run
declare -x CLOUDFLARE_API_TOKEN="‹url40›"
AZURE_OPENAI_KEY = '‹hex32›'
AZDO_PAT=‹low52›
Environment="RESTIC_PASSWORD=‹odd›"
BASIC_AUTH=monitor:‹pw›
ALLOWED_API_KEYS=‹any32›,‹any32›
set "FTP_PW=‹pw›"
SIGNING_TOKEN ?= ‹key›
$cred = ConvertTo-SecureString '‹odd›' -AsPlainText -Force
net user backupsvc ‹pw› /add
docker run -d -e MSSQL_SA_PASSWORD='‹pw›' -p 1433:1433 mssql/server
docker login -u robot -p ‹any24› harbor.⟨noun⟩.test
mysqldump --single-transaction -u backup -p‹any14› crm > crm.sql
mysqladmin -u root password '‹pw›'
sqlplus ledger/‹any12›@//⟨host⟩:1521/ORCLPDB1
ldapsearch -x -D cn=admin,dc=corp,dc=test -w '‹pw›' -b dc=corp,dc=test
mosquitto_sub -h ⟨host⟩ -u sensor -P '‹pw›' -t 'plant/#'
smbclient //⟨host⟩/share -U 'scan%‹any12›'
mount -t cifs //⟨host⟩/media /mnt/media -o username=nas,password=‹any14›,vers=3.0
ipmitool -I lanplus -H ⟨host⟩ -U ADMIN -P ‹any12› chassis status
az login --service-principal -u ⟨uuid⟩ -p '‹url40›' --tenant ⟨uuid⟩
kubeadm join ⟨host⟩:6443 --token ‹low6›.‹low16›
vault kv put kv/billing password='‹pw›'
dotnet user-secrets set "Mail:Password" "‹pw›"
fly secrets set COOKIE_SECRET=‹key›
printf '%s' '‹key›' | wrangler secret put API_TOKEN
gpg --batch --passphrase '‹odd›' -d backup.tar.gpg
unzip -P '‹pw›' payroll.zip
security unlock-keychain -p '‹pw›' build.keychain
wandb login ‹hex40›
mc alias set store http://⟨host⟩:9000 storageadmin ‹any24›
http POST :8000/login username=ops password='‹pw›'
curl --header "PRIVATE-TOKEN: ‹url20›" https://git.⟨noun⟩.test/api/v4/projects
curl -X POST -d "{\"user\":\"ops\",\"passwd\":\"‹pw›\"}" http://⟨host⟩/api/session
broker_url = 'amqps://tasks:‹any20›@⟨host⟩:5671/jobs'
engine = create_engine("mysql+pymysql://bi:‹any8›%40‹any8›@⟨host⟩/warehouse")
rtsp://admin:‹any12›@⟨host⟩:554/Streaming/Channels/101
index-url = https://ci:‹any32›@pkgs.⟨noun⟩.test/simple
host=⟨host⟩ port=5432 dbname=geo user=geo password=‹pw› sslmode=disable
Driver={ODBC Driver 18 for SQL Server};Server=⟨host⟩;UID=report;PWD=‹pw›;
Endpoint=sb://⟨noun⟩.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=‹std43›=
jdbc:oracle:thin:hr/‹any12›@⟨host⟩:1521:XE
CLOUDINARY_URL=cloudinary://⟨num15⟩:‹url27›@⟨noun⟩
https://⟨noun⟩.blob.core.windows.net/backups?sv=2024-11-04&sp=rw&sig=‹any43›%3D
https://oapi.dingtalk.com/robot/send?access_token=‹hex64›
告警发到 https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=‹uuid›
https://⟨noun⟩.webhook.office.com/webhookb2/⟨uuid⟩/IncomingWebhook/‹hex32›/⟨uuid⟩
WEBHOOK_URL=https://chat.⟨noun⟩.test/hooks/‹low26›
RPC_URL=https://mainnet.infura.io/v3/‹hex32›
"GET /api/feed?format=json&apikey=‹any32› HTTP/1.1" 200 5120
redirected to https://app.⟨noun⟩.test/callback#access_token=‹url56›&token_type=Bearer
Proxy-Authorization: Basic ‹basic›
Authorization: Splunk ‹uuid›
X-Auth-Token: ‹key›
proxy_set_header Authorization "Bearer ‹key›";
  -H 'cookie: lang=zh; PHPSESSID=‹low26›; remember_token=‹any60›' \
Set-Cookie: __Host-session=‹url64›; Secure; SameSite=Lax
-----BEGIN EC ⟨PRIVATE⟩ KEY-----¶MHcC‹std60›¶‹std64›¶‹std34›==¶-----END EC ⟨PRIVATE⟩ KEY-----
tls:¶  key: |¶    -----BEGIN ENCRYPTED ⟨PRIVATE⟩ KEY-----¶    ‹std64›¶    ‹std64›¶    -----END ENCRYPTED ⟨PRIVATE⟩ KEY-----
-----BEGIN PGP ⟨PRIVATE⟩ KEY BLOCK-----¶¶lQ‹std62›¶‹std64›¶-----END PGP ⟨PRIVATE⟩ KEY BLOCK-----
$ tail -3 id_rsa¶‹std64›¶‹std42›==¶-----END RSA ⟨PRIVATE⟩ KEY-----
{"kty":"oct","alg":"HS256","k":"‹url43›"}
PresharedKey = ‹std43›=
grafana:¶  adminUser: admin¶  adminPassword: '‹odd›'
basic_auth:¶  username: prom¶  password: ‹pw› # rotate quarterly
api_tokens:¶  - ‹any32›¶  - ‹any32›
stringData:¶  DB_PASS: ‹pw›
"Credentials": {"SecretAccessKey": "‹std40›", "SessionToken": "IQoJb3JpZ2lu‹std180›"}
{"Name": "/prod/db/password", "Type": "SecureString", "Value": "‹pw›"}
{"key": "authToken", "value": "‹key›", "enabled": true}
[registries.internal]¶token = "‹key›"
[remote]¶type = sftp¶user = sync¶pass = ‹url32›
sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="ingest" password="‹pw›";
signingConfigs { release { storePassword '‹pw›'; keyAlias 'upload'; keyPassword '‹again›' } }
<property name="connection.password">‹pw›</property>
<key>ClientSecret</key>¶<string>‹key›</string>
<user username="manager" password="‹pw›" roles="manager-gui"/>
wpa_passphrase=‹pw›
username netops privilege 15 secret 0 ‹any12›
IMAPAccount work¶User archive¶Pass "‹odd›"
db.createUser({ user: "api", pwd: "‹odd›", roles: ["readWrite"] })
CREATE LOGIN etl WITH PASSWORD = N'‹pw›';
127.0.0.1:6379> AUTH ‹any20›
client = OpenAI(base_url="http://⟨host⟩:4000/v1", api_key="‹key›")
class Settings(BaseSettings):¶    jwt_secret: str = "‹key›"
user.set_password('‹odd›')
driver = GraphDatabase.driver(uri, auth=("neo4j", "‹pw›"))
parser.add_argument("--db-password", default="‹pw›")
cipher = Fernet(b"‹url43›=")
const apiKey = process.env.MAPS_KEY ?? `‹key›`;
localStorage.setItem("accessToken", "‹key›");
if (req.body.password === '‹pw›') return next();
Connection c = DriverManager.getConnection(url, "inventory", "‹pw›");
var login = new NetworkCredential("mailer", "‹pw›");
clientSecret := "‹key›"
'smtp_password' => '‹odd›',
config :shop, Shop.Repo, username: "shop", password: "‹pw›"
static let consumerSecret: String = "‹any50›"
const char mqttPassword[] = "‹pw›";
Sys.setenv(CENSUS_API_KEY = "‹hex40›")
expect "assword:"¶send "‹pw›\r"
pw for the jump box is ‹pw›
The password for the read-only replica is "‹odd›".
try ‹pw›, that should be the sudo password
user ops, pass ‹pw›
oops, wrong one. The right secret is ‹key›
I created the account; its temporary password is `‹pw›` and must be changed at first login.
Client ID: ⟨low20⟩¶Client secret: ‹key›
wifi password - ‹pw›
Authenticate with the bearer token ‹key› for now.
Password for the elastic user (reset with `bin/elasticsearch-reset-password -u elastic`):¶  ‹any20›
$ cat /run/secrets/db_password¶‹pw›
$ echo $SERVICE_API_KEY¶‹key›
username,password¶kiosk01,‹pw›
  Generated admin token ...... ‹key›
AssertionError: {'user': 'svc', 'secret_key': '‹key›'} != {}
登录口令为‹pw›，登进去之后别改
redis 的密码用 ‹pw› 就行
用户名 ops，密码是“‹odd›”
初始密码（首次登录需修改）：‹pw›
商户 APIv3 密钥设置为 ‹any32›
这是我的秘钥‹key›帮我调通接口
AK：⟨UP20⟩¶SK：‹any40›
| 环境 | 账号 | 密码 |¶| --- | --- | --- |¶| 预发 | admin | ‹pw› |
‹pw› 是跳板机的密码
钱包私钥：0x‹hex64›
資料庫密碼：‹pw›
""",
    "emails": r"""
‹abc9›@proton.me
‹abc6›‹num4›@hotmail.com
‹abc8›@mail.⟨noun⟩.edu.cn
‹low10›@foxmail.com
‹abc4›.‹abc4›.‹abc8›@⟨noun⟩.com.au
‹UP8›@YAHOO.COM
‹abc8›+ci.‹num3›@icloud.com
‹abc8›@⟨noun⟩⟨noun⟩.dev
""",
    "email_places": r"""
I can't sign in as □, it says the account is locked
Signed-off-by: Release Manager <□>
ACME_EMAIL=□
INSERT INTO members (id, contact) VALUES (7, '□');
我的邮箱：□，麻烦抄送一下
 204 | □ | owner | t
https://app.⟨noun⟩.test/invite?to=□&role=viewer
authors = ["□"]
""",
    "phones": r"""
+1-617-555-‹num4›
503.555.‹num4›
1 (702) 555-‹num4›
07700 900‹num3›
+33 6 39 98 ‹num2› ‹num2›
+61 491 57‹num1› ‹num3›
+81 90-‹num4›-‹num4›
+86-177-‹num4›-‹num4›
135 ‹num4› ‹num4›
010-6‹num7›
+852 9‹num3› ‹num4›
+55 11 9‹num4›-‹num4›
""",
    "phone_places": r"""
you can text me at □ after six
on_call:¶  phone: "□"
WhatsApp: □
收货人电话 □，放前台就行
有急事打□找我
<td>Mobile</td><td>□</td>
sms.send(to="□", body="Your order has shipped")
Contact number (□) was added to the ticket.
""",
    "benign": r"""
⟨hex40⟩ refs/heads/main
   ⟨hex7⟩..⟨hex7⟩  develop -> origin/develop
⟨hex40⟩ is the first bad commit
Subproject commit ⟨hex40⟩
stash@{0}: WIP on main: ⟨hex7⟩ Tidy imports
This reverts commit ⟨hex40⟩.
100644 blob ⟨hex40⟩	README.md
git log --since=2026-01-01 --format='%h %s' HEAD@{2}
CONFLICT (content): Merge conflict in app/models/invoice.rb
Receiving objects: 100% (48213/48213), 112.40 MiB | 9.81 MiB/s, done.
 ---> Using cache¶ ---> ⟨hex12⟩
containerID: containerd://⟨hex64⟩
image: ghcr.io/⟨noun⟩/worker:sha-⟨hex7⟩
resolution: {integrity: sha512-⟨std86⟩==}
content-hash = "⟨hex64⟩"
"narHash": "sha256-⟨std43⟩=",
"zh:⟨hex64⟩",
  checksum: 10c0/⟨hex128⟩
SPEC CHECKSUMS:¶  Alamofire: ⟨hex40⟩
url = "https://files.pythonhosted.org/packages/⟨hex2⟩/⟨hex2⟩/⟨hex60⟩/rich-13.9.4.tar.gz"
node_modules/.pnpm/vite@6.0.7_@types+node@22.10.5/node_modules/vite
implementation("com.squareup.okhttp3:okhttp:4.12.0")
numpy  2.2.1  py312h⟨hex7⟩_0  conda-forge
Setting up libssl3:amd64 (3.0.15-1~deb12u1) ...
go install golang.org/x/tools/gopls@v0.17.1
~/Library/Developer/Xcode/DerivedData/Notes-⟨abc28⟩/Build/Products
.next/static/chunks/app/layout-⟨hex16⟩.js
/tmp/tmp.⟨any10⟩/out.json
s3://⟨noun⟩-lake/events/dt=2026-04-02/part-00017-⟨uuid⟩.snappy.parquet
Screenshot 2026-04-02 at 10.41.17.png
IMG_20260402_104117.jpg
x-amz-id-2: ⟨std75⟩=
X-Amzn-Trace-Id: Root=1-⟨hex8⟩-⟨hex24⟩
correlationId=⟨uuid⟩ span=⟨hex16⟩
"id": "msg_01⟨btc22⟩", "stop_reason": "end_turn"
"tool_call_id": "call_⟨any24⟩"
price_1⟨any23⟩ belongs to prod_⟨any14⟩
Deployment dpl_⟨any28⟩ is ready
"node_id": "PR_kwDO⟨url12⟩"
{"id": "c⟨low24⟩", "title": "Untitled"}
/subscriptions/⟨uuid⟩/resourceGroups/rg-web-prod
persistentvolume/pvc-⟨uuid⟩ bound
application_17⟨num11⟩_0042 finished with state SUCCEEDED
guild 1⟨num18⟩ has 14 channels
https://www.youtube.com/watch?v=⟨url11⟩
https://www.notion.so/Launch-plan-⟨hex32⟩
https://www.figma.com/design/⟨any22⟩/Checkout?node-id=412-1873
https://stackoverflow.com/questions/⟨num8⟩/how-to-flatten-a-list
ipfs://Qm⟨btc44⟩
Contract deployed to 0x⟨hex40⟩
link/ether 02:42:ac:11:00:02 brd ff:ff:ff:ff:ff:ff
dial tcp 172.18.0.4:9092: connect: connection refused
kubectl port-forward svc/grafana 3000:80
64 bytes from 10.2.0.1: icmp_seq=3 ttl=63 time=0.412 ms
scp build.tgz ubuntu@bastion:/opt/releases/
Microsoft Windows [Version 10.0.26100.2894]
Driver Version: 550.127.05   CUDA Version: 12.4
Tests:       2 failed, 318 passed, 320 total
error[E0502]: cannot borrow `items` as mutable because it is also borrowed as immutable
  File "/usr/lib/python3.12/asyncio/base_events.py", line 687, in run_until_complete
Apr 02 10:41:17 node3 kernel: [482113.904412] Out of memory: Killed process 28114
Process finished with exit code -1073741819 (0xC0000005)
BuildID[sha1]=⟨hex40⟩, for GNU/Linux 3.2.0, stripped
00000010: 0300 3e00 0100 0000 6010 0000 0000 0000
/dev/nvme0n1p2  490617784 311204412 154417904  67% /
Seq Scan on events  (cost=0.00..184213.55 rows=4120933 width=48)
p50=12.4ms p95=88.1ms p99=241.0ms n=1500000
tensor([ 0.⟨num4⟩, -1.⟨num4⟩,  2.⟨num4⟩], device='cuda:0')
Randomized with seed ⟨num10⟩
Date: Thu, 02 Apr 2026 10:41:17 GMT
window 2026-04-02T10:00:00+08:00/2026-04-02T11:00:00+08:00
uint64_t h = 14695981039346656037ULL;
const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
background: url(data:image/png;base64,iVBORw0KGgo⟨std80⟩);
<div class="md:grid-cols-3 hover:bg-slate-100 css-⟨low7⟩">
@media (min-width: 768px) { .nav { gap: 12px; } }
scores = q@k.transpose(-2, -1)
guid: ⟨hex32⟩¶fileFormatVersion: 2
⟨HEX24⟩ /* AppDelegate.swift in Sources */
useInfiniteScrollRestorationEffect(containerRef);
Everything builds now; the remaining warning comes from a vendored header.
Please split this into two PRs and keep the migration separate.
Tracking number 1Z⟨UP16⟩ shows as delivered
doi:10.1145/⟨num7⟩.⟨num7⟩, arXiv:2503.⟨num5⟩
SKU-⟨UP8⟩,blue,42,19.99
terraform state lock ID: ⟨uuid⟩
ffmpeg -i in.mov -b:v 2500k -pass 2 out.mp4
回滚到 ⟨hex8⟩ 之后问题就没了
镜像摘要是 sha256:⟨hex64⟩
流水号：⟨num20⟩，金额 1280.50 元
容器 ⟨hex12⟩ 每隔十分钟重启一次
把 nginx 的上游改成 10.2.3.14:9000
用户 ID 为 17⟨num17⟩ 的记录重复了
报错信息：请求失败，RequestId: ⟨uuid⟩
我已经把列表改成分页加载，每页 50 条
当前版本号 v5.18.2-beta.3，构建号 2026040201
表里一共有 13482201 行，占用 2147483648 字节
machine-id: ⟨hex32⟩
wandb: Run data is saved locally in wandb/run-20260402_104117-⟨low8⟩
Event ID: ⟨hex32⟩
<script src="/lib.js" integrity="sha384-⟨std64⟩"></script>
resourceVersion: "⟨num9⟩"
sed -i 's@/usr/local@/opt/local@g' Makefile
total 1536 2048 4096 8192
String password = passwordField.getText();
token, err := s.issuer.Sign(ctx, claims)
client = Anthropic(api_key=settings.anthropic_api_key)
const [password, setPassword] = useState('');
pub access_token: Option<String>,
password = models.CharField(max_length=128)
secret = base64.b64decode(encoded_secret)
$password = $_POST['password'] ?? '';
public string ClientSecret { get; set; }
password: <%= ENV["DATABASE_PASSWORD"] %>
spring.mail.password=${MAIL_PASSWORD}
set TOKEN=%DEPLOY_TOKEN%
Authorization: Bearer {{accessToken}}
url = f"redis://:{password}@{host}:{port}/0"
dsn := fmt.Sprintf("%s:%s@tcp(%s)/%s", user, pass, addr, name)
amqp://USERNAME:PASSWORD@HOST:5672/VHOST
curl -u "$CI_USER:$CI_PASS" "$ARTIFACT_URL"
sshpass -f ~/.config/lab/pass ssh lab
STRIPE_SECRET_KEY=sk_test_your_key_here
SLACK_BOT_TOKEN=xoxb-your-bot-token
HF_TOKEN=<paste token here>
app_secret: REPLACE_WITH_YOUR_SECRET
api_key = "你的API密钥"
Token: gho_************************************
      + password = (sensitive value)
"authorization": "[Filtered]"
password:  24 bytes
OPENAI_API_KEY: not set
has_api_key=True token_count=15230
cache_read_input_tokens: 1048576
pad_token_id=128001
next_token = logits.argmax(dim=-1)
Token(kind=IDENT, text="count", line=14)
colorToken: "surface.raised.hover"
ACCESS_TOKEN_EXPIRE_MINUTES=30
PASSWORD_HASHER=pbkdf2_sha256
API_KEY_HEADER = "X-Api-Key"
"token_endpoint_auth_method": "client_secret_basic"
api_key_env: MISTRAL_API_KEY
existingSecret: redis-auth-v2
SecretId="prod/payments/db-2026"
secret_arn = "arn:aws:secretsmanager:us-east-2:123456789012:secret:app/db-⟨any6⟩"
GOOGLE_APPLICATION_CREDENTIALS=./keys/service-account.json
ssl_certificate_key /etc/letsencrypt/live/⟨noun⟩.test/privkey.pem;
RUN --mount=type=secret,id=npmrc npm ci
credential.helper=osxkeychain
automountServiceAccountToken: false
OLDPWD=/srv/releases/20260402
root:x:0:0:root:/root:/bin/bash
passwd: password updated successfully
Enter passphrase (empty for no passphrase):
Failed password for invalid user test from 10.2.8.19 port 51422 ssh2
remote: Invalid username or token. Password authentication is not supported.
invalid token: signature verification failed
KeyError: 'access_token'
The password was changed on 2026-03-18 by the on-call engineer.
Our secret is stored in 1Password under the Platform vault.
The API key is case-sensitive and 40 characters long.
On the second pass, v2-compatible records are merged.
A passphrase is optional, but the private key must be chmod 600.
Tokens: 12.4k sent, 1.1k received.
The secret scanner flagged config/settings.py:88, which is a false positive.
忘记密码的接口是 /api/v2/password/forgot
密钥长度为 2048 位，算法是 RSA-OAEP
密码是明文存的，得改成哈希
这次对话消耗了 35812 个 token
私钥放在 ~/.ssh/id_ed25519，不要提交
密码字段是 password_hash，类型 varchar(128)
label="确认密码" placeholder="请再次输入密码"
errors.password = "Password must contain a number";
"password": "Passwort",
INVALID_TOKEN = "auth/invalid-token"
router.post('/auth/reset-password/:token', resetPassword);
cy.get('[data-testid=password-input]').type(user.password)
partition_key = "tenant#⟨num6⟩"
routing_key: orders.created.v1
{"key": "PLAT-⟨num4⟩", "fields": {"summary": "Flaky login test"}}
"_key": "⟨hex12⟩", "_type": "block"
keyboard shortcut key: Ctrl+Shift+F12
duplicate key value violates unique constraint: Key (id)=(⟨uuid⟩) already exists.
git config user.signingkey ⟨HEX16⟩
apt-key adv --recv-keys ⟨HEX40⟩
{"alg": "RS256", "kid": "⟨hex40⟩"}
-----BEGIN CERTIFICATE-----¶MIID⟨std60⟩¶⟨std64⟩¶-----END CERTIFICATE-----
Public key: age1⟨low58⟩
token_address = "0x⟨hex40⟩"
"token_id": "⟨uuid⟩", "revoked": true
if "BEGIN ⟨PRIVATE⟩ KEY" in text:
Keys that start with AKIA are long-lived, and those with ASIA are temporary.
ASIAPACIFICREGIONCODE
<div class="sk-fading-circle sk-circle-bounce-delay">
re_compile_pattern_with_flags(source)
struct sk_buff *skb = sk_stream_alloc_skb(sk, 0, GFP_KERNEL);
TOKEN="$(gcloud auth print-access-token)"
read -rsp "Password: " DB_PASSWORD
ansible-playbook site.yml --vault-password-file .vault_pass
kubectl get secret argocd-initial-admin-secret -o jsonpath='{.data.password}'
PASS src/auth/tokenStore.test.ts (5.214 s)
tiktoken==0.8.0¶secretstorage==3.3.3¶passlib==1.7.4
Cookie: cookie_consent=accepted; tz=Europe/Berlin
Access-Control-Allow-Headers: Authorization, X-Api-Key, Content-Type
bypass=cloudfront-edge-2 compass=north-east
author: platform-team-2026
UPDATE users SET password = $1 WHERE id = $2
delta: +12 345 678 bytes
ports 8000-8100, 9000-9100
""",
}

NINTH = {
    "providers": r"""
ghs_‹any36›
github_pat_11‹UP20›_‹any59›
glrt-‹url20›
gldt-‹url20›
sk-ant-oat01-‹url93›AA
sk-svcacct-‹url74›T3BlbkFJ‹url74›
gsk_‹any52›
pplx-‹any48›
r8_‹any37›
nvapi-‹url64›
csk-‹low48›
tvly-dev-‹any32›
fc-‹hex32›
lsv2_pt_‹hex32›_‹hex10›
pcsk_‹any6›_‹any63›
sbp_‹hex40›
napi_‹low64›
pscale_tkn_‹url43›
dop_v1_‹hex64›
nfp_‹any36›
rnd_‹any28›
tskey-auth-k‹any10›CNTRL-‹any33›
dp.st.prd.‹any43›
hvs.CAES‹url91›
pul-‹hex40›
bkua_‹hex40›
CCIPAT_‹btc22›_‹hex40›
dckr_pat_‹url27›
rubygems_‹hex48›
sntryu_‹hex64›
glsa_‹any32›_‹hex8›
NRAK-‹UP27›
PMAK-‹hex24›-‹hex34›
lin_api_‹any40›
ntn_‹num11›‹any35›
figd_‹url40›
xapp-1-A⟨UP10⟩-‹num13›-‹hex64›
xkeysib-‹hex64›-‹any16›
re_‹btc8›_‹btc24›
shpat_‹hex32›
sq0csp-‹url43›
rk_live_51‹any97›
EZAK‹hex64›
duffel_live_‹url43›
GOCSPX-‹url28›
LTAI5t‹any18›
dapi‹hex32›-3
CFPAT-‹url43›
tr_prod_‹any20›
e2b_‹hex40›
""",
    "provider_places": r"""
# added for the staging rollout¶UPSTREAM_CRED=□¶LOG_LEVEL=debug
ok I made a new one, □ , try the deploy again
My API key is □. Is the free tier enough for this?
换成这个试试□，旧的已经被我删了
这是后台生成的令牌：□
> GET /v2/account HTTP/2¶> authorization: Bearer □¶> accept: */*
const client = new Client("□", { retries: 3 });
2026-03-09 11:42:07 WARN  upstream refused □ (403), backing off
https://api.⟨noun⟩.test/v1/export?format=csv&auth=□&page=2
./bin/sync --dry-run -t □ --region eu
| staging | `□` | rotates in June |
$ pbpaste¶□¶$
""",
    "generic": r"""
the staging db password is ‹pw›, go ahead and run the migration
sudo will prompt you, just type ‹pw›
log in as admin with password ‹pw› and check the billing tab
oops, gave you the wrong password earlier. it's actually ‹pw›
I changed the root pw to ‹pw› this morning
creds for the test box: deploy / ‹pw›
here's the api key they sent me: ‹key›
use ‹key› as the bearer token for now
the zip is encrypted, passphrase is "‹odd›"
wifi password at the lab is ‹pw› if the pi needs it
can you put this token in the env file for me¶¶‹key›
user: qa_runner¶pass: ‹pw›
My ssh key has a passphrase (‹pw›), is that why it hangs?
try ‹pw› for the password, if not I'll ask IT
‹pw› is the grafana admin password btw
client secret from the portal -> ‹key›
the password for the readonly user on the replica should be ‹pw›
Set the keystore password to `‹pw›` and rebuild the release apk.
fresh token, the last one expired: ‹key›
pwd ‹pw›, same username as before
I keep entering ‹pw› as my password and it says invalid login
webhook signing secret = ‹key› (from the dashboard)
Support reset my account. Temporary password: ‹pw›. Can you script the login?
old password was ‹pw›, new password is ‹pw›, update both configs
my session cookie is ‹url43› so you can scrape the logged-in pages
the router login is admin and the password's ‹pw›
Here is the access key for the weather service, ‹hex32›, please don't commit it.
I created the user `reporter` with the password **‹pw›**. Store it somewhere safe.
数据库密码是‹pw›，你直接连上去看一下
服务器 ⟨host⟩，账号 root，密码 ‹pw›
我把后台的密码改成‹pw›了，脚本里也同步一下
这是接口的密钥：‹key›，帮我配到环境变量里
sudo 口令：‹pw›
测试账号 tester01 / ‹pw›，登录以后点右上角
压缩包的解压密码为 ‹pw›
token 用这个 ‹key› 应该还没过期
刚才密码发错了，应该是 ‹pw›
小程序的 AppSecret 是 ‹hex32›
redis 的密码我设的是“‹pw›”，为什么还是连不上
用户名：ops¶密码：‹pw›¶端口：2222
你用‹pw›这个密码再试一次
高德的key给你：‹hex32›
邮箱的 SMTP 授权码是 ‹abc16›
初始密码（首次登录后请修改）：‹pw›
堡垒机的登录密码跟上次一样，还是‹pw›
签名秘钥 ‹any32› 别写死在代码里
證書的密碼是 ‹pw›，麻煩幫我轉成 pem
新的访问令牌我贴下面了¶‹key›
MAILER_PASS=‹pw›
export SESSION_SIGNING_KEY='‹key›'
APP_KEY=base64:‹std43›=
services:¶  db:¶    image: mariadb:11¶    environment:¶      - MARIADB_ROOT_PASSWORD=‹pw›
- name: BROKER_PASSWORD¶  value: "‹odd›"
kind: Secret¶metadata:¶  name: ledger¶data:¶  dsn: ‹std62›==
spring.datasource.hikari.password=‹pw›
[client]¶user = backup¶password = "‹odd›"
<server>¶  <id>releases</id>¶  <username>ci</username>¶  <password>‹pw›</password>¶</server>
<add key="SmtpPassword" value="‹pw›" />
{"auths":{"registry.⟨noun⟩.test":{"auth":"‹basic›"}}}
{"mcpServers":{"wiki":{"command":"npx","env":{"WIKI_TOKEN":"‹key›"}}}}
machine artifacts.⟨noun⟩.test login builder password ‹pw›
$ cat ~/.pgpass¶⟨host⟩:5432:orders:etl:‹pw›
//npm.⟨noun⟩.test/:_authToken=‹uuid›
[Interface]¶Address = 10.8.0.2/24¶PrivateKey = ‹std43›=
network={¶    ssid="Workshop"¶    psk="‹odd›"¶}
bind 127.0.0.1¶requirepass ‹pw›¶appendonly yes
variable "db_master_password" {¶  type    = string¶  default = "‹pw›"¶}
ansible_become_pass: ‹pw›
    stats auth admin:‹pw›
proxy_set_header X-Api-Key "‹key›";
ENV LICENSE_SERVER_TOKEN ‹key›
[Service]¶Environment="RESTIC_PASSWORD=‹odd›"
users:¶- name: kind-admin¶  user:¶    token: ‹url64›
[default]¶region = eu-west-1¶aws_secret_access_key = ‹std40›
sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="ingest" password="‹pw›";
<key>ClientSecret</key>¶<string>‹key›</string>
postgresql+asyncpg://app:‹any18›@⟨host⟩:5432/shop
amqps://worker:‹low20›@⟨host⟩/jobs
redis://:‹hex32›@⟨host⟩:6379/2
Server=⟨host⟩,1433;Database=Billing;User Id=sa;Password=‹any14›;Encrypt=True
jdbc:mysql://⟨host⟩:3306/crm?user=crm&password=‹any16›&useSSL=false
dsn := "svc:‹any16›@tcp(⟨host⟩:3306)/inventory?parseTime=true"
DefaultEndpointsProtocol=https;AccountName=⟨noun⟩store;AccountKey=‹std86›==;EndpointSuffix=core.windows.net
origin	https://builder:‹hex40›@git.⟨noun⟩.test/platform/api.git (fetch)
https://hooks.slack.com/services/T⟨UP10⟩/B⟨UP10⟩/‹any24›
https://oapi.dingtalk.com/robot/send?access_token=‹hex64›
https://open.feishu.cn/open-apis/bot/v2/hook/‹uuid›
Incoming webhook URL: https://chat.⟨noun⟩.test/hooks/‹low26›
https://⟨noun⟩.blob.core.windows.net/dumps/a.bak?sp=r&se=2026-05-01&sv=2022-11-02&sr=b&sig=‹any43›%3D
conn = pymysql.connect(host="⟨host⟩", user="app", passwd="‹odd›")
requests.get(url, auth=("svc_report", "‹pw›"), timeout=10)
smtp.login(sender, "‹pw›")
API_TOKEN = os.getenv("API_TOKEN", "‹key›")
const token = jwt.sign({ sub: user.id }, '‹any32›', { expiresIn: '1h' });
await page.getByLabel('Password').fill('‹pw›');
const secret = process.env.COOKIE_SECRET ?? "‹key›";
Connection c = DriverManager.getConnection(url, "hr", "‹pw›");
private static final String APP_SECRET = "‹key›";
req.SetBasicAuth("metrics", "‹pw›")
const UPLOAD_TOKEN: &str = "‹key›";
define( 'DB_PASSWORD', '‹odd›' );
config.secret_key_base = "‹hex128›"
var cred = new NetworkCredential("svc-print", "‹pw›");
#define WIFI_PASS "‹odd›"
signingConfigs {¶    release {¶        storePassword '‹pw›'¶        keyPassword '‹again›'¶    }¶}
request.setValue("‹key›", forHTTPHeaderField: "X-API-Key")
CREATE ROLE analyst WITH LOGIN PASSWORD '‹odd›';
ALTER USER 'root'@'localhost' IDENTIFIED WITH caching_sha2_password BY '‹pw›';
$pw = ConvertTo-SecureString '‹odd›' -AsPlainText -Force
mysqldump -h ⟨host⟩ -uroot -p'‹pw›' shop > shop.sql
sshpass -p '‹pw›' scp build.tgz deploy@⟨host⟩:/srv
redis-cli -h ⟨host⟩ -a '‹pw›' info memory
curl -s -u 'elastic:‹pw›' https://⟨host⟩:9200/_cat/indices
echo '‹pw›' | sudo -S systemctl restart nginx
echo 'deploy:‹pw›' | chpasswd
docker login registry.⟨noun⟩.test -u ci -p ‹any20›
kubectl create secret generic mailer --from-literal=smtp-pass='‹pw›'
openssl pkcs12 -export -in site.crt -inkey site.key -out site.pfx -passout 'pass:‹pw›'
keytool -list -keystore upload.jks -storepass ‹any14›
ldapsearch -x -D cn=admin,dc=corp,dc=test -w '‹pw›' -b dc=corp,dc=test
rabbitmqctl add_user billing '‹pw›'
gh secret set DEPLOY_TOKEN --body "‹key›"
htpasswd -bc /etc/nginx/.htpasswd viewer '‹pw›'
sqlcmd -S ⟨host⟩ -U sa -P '‹pw›' -Q "select 1"
nmcli dev wifi connect Studio5G password '‹pw›'
mc alias set lake http://⟨host⟩:9000 minioadmin ‹any24›
kubeadm join ⟨host⟩:6443 --token ⟨low6⟩.‹low16›
< HTTP/1.1 302 Found¶< Set-Cookie: sessionid=‹low32›; HttpOnly; Path=/; SameSite=Lax
  -H 'cookie: theme=dark; _shop_session=‹url64›; lang=en' \
Proxy-Authorization: Basic ‹basic›
{"access_token":"‹url64›","token_type":"bearer","expires_in":3600,"refresh_token":"‹url43›"}
[Note] [MY-010454] [Server] A temporary password is generated for root@localhost: ‹pw›
    To access the server, copy and paste this URL:¶        http://127.0.0.1:8888/lab?token=‹hex48›
Unseal Key 1: ‹std44›¶Unseal Key 2: ‹std44›
Please use the following password to proceed to installation:¶¶‹hex32›
$ printenv PAYMENTS_API_KEY¶‹key›
 username | password¶----------+--------------¶ kiosk    | ‹pw›
-  "apiKey": "‹key›",¶+  "apiKey": process.env.MAPS_KEY,
DEBUG Settings(debug=False, db_user='app', db_password='‹pw›', workers=4)
-----BEGIN OPENSSH ⟨PRIVATE⟩ KEY-----¶b3BlbnNzaC1rZXktdjEAAAAA‹std46›¶‹std70›¶‹std70›¶‹std34›==¶-----END OPENSSH ⟨PRIVATE⟩ KEY-----
"private_key": "-----BEGIN ⟨PRIVATE⟩ KEY-----\nMIIEvQ‹std58›\n‹std64›\n‹std24›\n-----END ⟨PRIVATE⟩ KEY-----\n",
$ head -3 server.key¶-----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶MIIEow‹std58›¶‹std64›
otpauth://totp/Console:ops?secret=‹UP32›&issuer=Console
forge script Deploy.s.sol --broadcast --private-key 0x‹hex64›
""",
    "emails": r"""
‹email›
‹abc9›@gmail.com
‹num10›@qq.com
‹abc6›.‹abc8›+billing@outlook.com
‹abc7›_‹num4›@mail.⟨noun⟩.edu.cn
‹abc5›-‹abc7›@⟨noun⟩-labs.co.uk
‹low10›@proton.me
J.‹abc8›@⟨Noun⟩Works.io
""",
    "email_places": r"""
please send the report to □ when it's done.
Author: ⟨Noun⟩ ⟨Noun⟩ <□>
有问题发我邮箱□，谢谢
{"id": 481, "contact": "□", "plan": "team"}
git config --global user.email "□"
1042,⟨Noun⟩,□,active,2026-01-12
<a href="mailto:□?subject=Hello">Write to us</a>
postfix/smtp[2214]: to=<□>, delay=0.8, status=bounced
""",
    "phones": r"""
+1 415 555 ‹num4›
(312) 555-‹num4›
646-555-‹num4›
+1206555‹num4›
+44 7700 90‹num4›
+86 138 ‹num4› ‹num4›
139‹num8›
186-‹num4›-‹num4›
+49 151 ‹num8›
+91 98‹num3› ‹num5›
+81 90-‹num4›-‹num4›
020 7946 ‹num4›
""",
    "phone_places": r"""
call me on □ if the deploy breaks
Phone: □
我的手机号是□，验证码收不到
{"name": "⟨Noun⟩", "mobile": "□"}
Best,¶⟨Noun⟩ ⟨Noun⟩¶Operations lead | Tel. □
收货人：小⟨noun⟩，联系电话 □
INFO sms sent to □ in 412ms
The customer's number is □, can you look up the order?
""",
    "benign": r"""
I'll run the test suite first, then look at the failing migration.
Can you split this component into two files and keep the props the same?
帮我把这个函数改成异步的，顺便补一下单元测试
已经修好了，问题出在分页参数从 0 开始而不是从 1 开始。
commit ⟨hex40⟩¶Date:   Tue Feb 17 09:14:52 2026 +0800¶¶    Fix off-by-one in the pager
⟨hex7⟩ Move retry logic into the client¶⟨hex7⟩ Drop unused import
diff --git a/src/cart.ts b/src/cart.ts¶index ⟨hex7⟩..⟨hex7⟩ 100644
@@ -118,7 +118,9 @@ def reconcile(ledger, entries):
Your branch is ahead of 'origin/main' by 3 commits.
 12 files changed, 348 insertions(+), 97 deletions(-)
===== 412 passed, 3 skipped, 2 warnings in 38.21s =====
FAILED tests/test_orders.py::test_refund_rounds_half_even - AssertionError
  File "/srv/app/orders/views.py", line 214, in create
TypeError: Cannot read properties of undefined (reading 'map')
error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable
  VITE v6.2.1  ready in 431 ms¶  ➜  Local:   http://localhost:5173/
added 812 packages, and audited 813 packages in 14s
Successfully installed httpx-0.28.1 anyio-4.8.0 h11-0.14.0
drwxr-xr-x  5 app app   4096 Mar  3 10:22 migrations
/dev/nvme0n1p2  468G  301G  144G  68% /
LISTEN 0 4096 127.0.0.1:5432 0.0.0.0:* users:(("postgres",pid=1184,fd=6))
64 bytes from 10.2.4.17: icmp_seq=3 ttl=63 time=0.412 ms
api-⟨hex9⟩-⟨low5⟩   1/1   Running   0   4h12m
⟨hex12⟩   redis:7-alpine   "docker-entrypoint.s…"   Up 2 hours   0.0.0.0:6379->6379/tcp
Plan: 4 to add, 1 to change, 0 to destroy.
SELECT id, total_cents FROM invoices WHERE due_at < now() ORDER BY due_at LIMIT 50;
Seq Scan on events  (cost=0.00..18334.00 rows=1000000 width=44)
export function clamp(n: number, lo: number, hi: number): number {
for i, row in enumerate(reader, start=2):
if err != nil {¶	return fmt.Errorf("open index: %w", err)¶}
let total: u64 = sizes.iter().copied().sum();
<button className="rounded-md px-3 py-1.5 text-sm hover:bg-slate-100">Save</button>
.card { box-shadow: 0 1px 3px rgba(0, 0, 0, 0.12); color: #⟨hex6⟩; }
FROM python:3.13-slim¶WORKDIR /app¶COPY pyproject.toml uv.lock ./
runs-on: ubuntu-24.04¶timeout-minutes: 20
*/15 2-6 * * 1-5 /usr/local/bin/rotate-logs --keep 14
rsync -avz --delete dist/ /var/www/site/
rg -n "TODO|FIXME" src --glob '!*.snap'
ffmpeg -i talk.mov -vf scale=1280:-2 -crf 23 talk.mp4
epoch 7/20  loss=0.3182  val_loss=0.3544  lr=3e-05
BenchmarkDecode-16    1843204    651.3 ns/op    128 B/op    2 allocs/op
Closes #4821. See also the discussion in #4790.
The build is green now. Two flaky tests remain, both in the upload module.
## Installation¶¶Run `make setup`, then open the dashboard on port 8080.
接口平均耗时从 840ms 降到了 120ms，主要是加了联合索引。
先别提交，我想再看一下 diff
部署到测试环境以后页面是白屏，控制台没有报错
2026-02-11T08:15:42.118Z INFO worker started concurrency=8 queue=default
10.2.3.14 - - [11/Feb/2026:08:15:42 +0000] "GET /healthz HTTP/1.1" 200 17
Linux build-04 6.8.0-52-generic #53-Ubuntu SMP x86_64 GNU/Linux
openjdk version "21.0.6" 2025-01-21 LTS
	at org.springframework.web.servlet.DispatcherServlet.doDispatch(DispatcherServlet.java:1089)
dist/assets/index-⟨url8⟩.js   214.62 kB │ gzip: 68.11 kB
C:\Users\dev\source\repos\Billing\bin\Debug\net9.0\Billing.dll
https://docs.python.org/3/library/asyncio-task.html#asyncio.TaskGroup
"scripts": { "dev": "next dev", "lint": "eslint . --max-warnings 0" }
[tool.ruff]¶line-length = 120¶target-version = "py312"
Mem:  32768000  18422016  2210304  412672  12135680
warning: LF will be replaced by CRLF the next time Git touches it
Let's keep the public API unchanged and deprecate the old name in 2.4.
why is the second query so much slower than the first one?
src/parser.c:88:14: warning: comparison of integer expressions of different signedness
Applying billing.0042_invoice_due_index... OK
df.groupby("region")["revenue"].sum().sort_values(ascending=False)
TOTAL    5120    311    94%
import { describe, expect, it } from "vitest";
Active: active (running) since Mon 2026-03-02 07:01:19 UTC; 6 days ago
HTTP/2 200¶content-type: application/json¶cache-control: max-age=300
Cloning into 'ledger'...¶Receiving objects: 100% (18422/18422), 41.20 MiB | 9.8 MiB/s, done.
├── handlers¶│   ├── invoice.go¶│   └── invoice_test.go
The meeting moved to 14:30 on 2026-04-08, so I need the charts by noon.
location /static/ { alias /srv/site/static/; expires 30d; }
这个表一共有 2384112 行，全表扫描肯定不行
git rebase --onto main ⟨hex8⟩ feature/export
helm upgrade --install shop ./chart -n shop --set replicaCount=3
RuntimeError: CUDA out of memory. Tried to allocate 2.25 GiB
cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -G Ninja
Renamed `getUserByID` to `findUser` in 14 call sites.
| p50 | p95 | p99 |¶| 12 ms | 48 ms | 131 ms |
Reading package lists... Done¶Setting up libpq5:amd64 (16.8-0ubuntu0.24.04.1) ...
const [open, setOpen] = useState(false);
Compiling serde_json v1.0.140
请把 README 里的安装步骤翻译成英文
Retrying in 8 seconds (attempt 3 of 5)
Saved screenshot to /tmp/playwright-artifacts-⟨any6⟩/checkout.png
public record Money(BigDecimal amount, Currency currency) {}
goroutine 41 [chan receive, 2 minutes]:
nothing to commit, working tree clean
tar -czf backup-20260301.tar.gz --exclude node_modules .
That worked, thanks. Now do the same for the archive page.
inet6 fe80::⟨hex4⟩:⟨hex4⟩:⟨hex4⟩:⟨hex4⟩/64 scope link
Switched to a new branch 'fix/PROJ-2291-empty-cart'
assert response.status_code == 422
BUILD SUCCESSFUL in 1m 12s¶64 actionable tasks: 12 executed, 52 up-to-date
The cache is rebuilt lazily, so the first request after a deploy is slow.
timezone: Asia/Shanghai¶locale: zh_CN.UTF-8
x = np.linspace(0, 2 * np.pi, 256)
npm warn deprecated inflight@1.0.6: This module is not supported
我们用的是 Node 22 和 pnpm 10，别用 npm
wrote 48213 rows to out/part-00003.parquet
Segmentation fault (core dumped)
Digest: sha256:⟨hex64⟩
image: ghcr.io/⟨noun⟩/api@sha256:⟨hex64⟩
"integrity": "sha512-⟨std86⟩==",
golang.org/x/oauth2 v0.27.0 h1:⟨std43⟩=
name = "secrecy"¶version = "0.10.3"¶checksum = "⟨hex64⟩"
keyring==25.6.0 \¶    --hash=sha256:⟨hex64⟩
"jsonwebtoken": "^9.0.2",¶"passport": "0.7.0",
js-tokens@^4.0.0:¶  resolved "https://registry.yarnpkg.com/js-tokens/-/js-tokens-4.0.0.tgz#⟨hex40⟩"
'@aws-sdk/token-providers@3.758.0':
- uses: actions/checkout@⟨hex40⟩ # v4.2.2
⟨hex64⟩  release-linux-amd64.tar.gz
ETag: "⟨hex32⟩"
x-request-id: ⟨uuid⟩
traceparent: 00-⟨hex32⟩-⟨hex16⟩-01
cf-ray: ⟨hex16⟩-SJC
Idempotency-Key: ⟨uuid⟩
{"id":"msg_01⟨any22⟩","type":"message","stop_reason":"end_turn"}
"tool_use_id": "toolu_01⟨any22⟩"
id: chatcmpl-⟨any29⟩
Refund issued for pi_3⟨any23⟩ on customer cus_⟨any14⟩
price_1⟨any23⟩ is the yearly plan
Terminating i-0⟨hex16⟩ in subnet-0⟨hex16⟩
arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-⟨any6⟩
KeyId: ⟨uuid⟩¶KeyState: Enabled
{ _id: ObjectId('⟨hex24⟩'), status: 'paid' }
Deployment dpl_⟨any28⟩ is ready
"node_id": "PR_kwDO⟨any12⟩"
https://docs.google.com/spreadsheets/d/1⟨url43⟩/edit#gid=0
https://www.notion.so/Release-checklist-⟨hex32⟩
https://github.com/⟨noun⟩/api/actions/runs/13⟨num9⟩/job/38⟨num9⟩
/nix/store/⟨low32⟩-openssl-3.4.1/lib
/var/lib/docker/overlay2/⟨hex64⟩/merged
Cache restored from key: Linux-pnpm-⟨hex64⟩
cache_key = "report:v3:⟨hex16⟩"
{"Key": "uploads/2026/03/⟨uuid⟩.png", "Size": 48211}
partition_key: tenant_id¶sort_key: created_at
<li key={item.id}>{item.label}</li>
sorted(rows, key=lambda row: row.created_at)
if (event.key === "Escape") close();
PRIMARY KEY (account_id, day), FOREIGN KEY (account_id) REFERENCES accounts(id)
Duplicate entry '⟨num6⟩' for key 'orders.uniq_order_no'
ED25519 key fingerprint is SHA256:⟨std43⟩.
gpg: using RSA key ⟨HEX40⟩
-----BEGIN PUBLIC KEY-----¶MFkwEwYHKoZIzj0CAQYIKoZIzj0DAQcDQgAE⟨std28⟩¶⟨std58⟩==¶-----END PUBLIC KEY-----
Newtonsoft.Json, Version=13.0.0.0, Culture=neutral, PublicKeyToken=⟨hex16⟩
password = request.form["password"]
password = getpass.getpass("Password: ")
def verify_password(plain: str, hashed: str) -> bool:
const token = authHeader.split(" ")[1];
const hashed = await bcrypt.hash(password, 12);
self.api_key = api_key or os.environ["SERVICE_API_KEY"]
headers = {"Authorization": f"Bearer {access_token}"}
password: z.string().min(12).max(128),
Password string `json:"password" validate:"required"`
pub secret: Option<SecretString>,
private final PasswordEncoder passwordEncoder;
token = secrets.token_urlsafe(32)
cfg.Token = opts.Token
user.password_hash = argon2id(new_password, salt)
accessToken: session.accessToken,
credentials: "same-origin",
<input type="password" name="password" autocomplete="current-password" />
password_digest VARCHAR(255) NOT NULL,
UPDATE users SET password = $1 WHERE id = $2
validates :password, length: { minimum: 12 }
'password' => 'required|confirmed|min:8',
if not token:¶    raise MissingTokenError("token is required")
logger.info("refreshed token for %s", account.id)
secret = base64.b32decode(encoded_secret)
const [password, setPassword] = useState("");
export const RESET_PASSWORD = "auth/RESET_PASSWORD";
const TOKEN_STORAGE_KEY = "app.auth.token";
"forgotPassword": "Forgot your password?",
"password": "请输入密码",
DB_PASSWORD=${DB_PASSWORD:?must be set}
API_KEY=your-api-key-here
SMTP_PASSWORD=¶SMTP_PORT=587
token: ${{ secrets.GITHUB_TOKEN }}
password: "{{ vault_db_password }}"
Authorization: Bearer <ACCESS_TOKEN>
postgres://USER:PASSWORD@HOST:5432/DBNAME
DATABASE_URL=postgres://app:${PGPASSWORD}@db:5432/app
Password: ********
OPENAI_API_KEY=sk-...
GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxx
client_secret = var.oidc_client_secret
  + password = (sensitive value)
export TOKEN=$(gcloud auth print-access-token)
POSTGRES_PASSWORD_FILE=/run/secrets/db_password
private_key_path: /etc/ssl/private/site-2026.key
secretKeyRef:¶  name: orders-db-v2¶  key: password
secretName: wildcard-tls-2026
permissions:¶  id-token: write¶  contents: read
PasswordAuthentication no¶PubkeyAuthentication yes
password_encryption = scram-sha-256
PASSWORD_MIN_LENGTH=12¶ACCESS_TOKEN_TTL=86400
token_endpoint: https://login.⟨noun⟩.test/oauth2/v2.0/token
"token_endpoint_auth_method": "client_secret_basic"
api_key_env: SEARCH_API_KEY
max_tokens=16384, temperature=0.2
"usage": {"input_tokens": 184223, "output_tokens": 2911}
eos_token: "<|im_end|>"¶pad_token_id: 151643
tokenizer = AutoTokenizer.from_pretrained("bert-base-multilingual-cased")
SyntaxError: Unexpected token '}' at position 1182
Token(kind=IDENT, text='offset2', line=14)
design token: color.surface.raised-200
FATAL:  password authentication failed for user "reporting"
ERROR 1045 (28000): Access denied for user 'app'@'localhost' (using password: YES)
[sudo] password for deploy:¶Sorry, try again.
Enter passphrase for key '/home/dev/.ssh/id_ed25519':
WWW-Authenticate: Bearer realm="api", error="invalid_token"
token expired at 2026-03-01T00:00:00Z, refreshing
secret/orders-db-v2 created
PASS src/auth/password.test.ts (5.214 s)
--- PASS: TestRotateAPIKey (0.02s)
tests/auth/test_token.py:148: AssertionError
PWD=/home/dev/projects/shop2¶OLDPWD=/home/dev
SSH_AUTH_SOCK=/tmp/ssh-⟨any10⟩/agent.2214
mkdir -p build/out2 && cp -p config.ini build/out2
docker run -p 8080:80 -u 1000:1000 nginx:1.27
mysql -u root -p inventory_2026
ssh -p 2222 -i ~/.ssh/deploy_ed25519 bastion
echo "$REGISTRY_TOKEN" | docker login -u ci --password-stdin
  --api-key TEXT   Key used to authenticate requests
git clone git@github.com:⟨noun⟩/toolkit.git
npm i @tanstack/react-query@5.67.2
logo@2x.png  logo@3x.png
systemctl status wg-quick@wg0.service
scores = queries@keys.T
The password is stored in 1Password under the staging vault.
The token is short-lived, so refresh it before each batch.
Passwords are hashed with PBKDF2-HMAC-SHA256 and 600000 iterations.
I forgot my password again, how do I reset it from the CLI?
The key is idempotency: running it twice must change nothing.
The secret is base64-encoded, not encrypted.
The password field is case-sensitive and allows up to 128 characters.
Second pass: re-check the 14 files that failed.
The API key was rotated on 2026-02-03 and the old one no longer works.
Token handling was fixed in ⟨hex10⟩, please pull.
Personal access tokens start with ghp_ and fine-grained ones with github_pat_.
密码至少 8 位，必须包含大小写字母和数字
密码是用 bcrypt 加密后存的，查不到明文
token 过期时间是 7200 秒，过期后用 refresh_token 换新的
密钥放在 config/secrets.yml 里，不要提交
忘记密码页面的路由是 /account/reset-password
密码错误 5 次后锁定 30 分钟
这个缓存的 key 是 user:profile:10086
私钥格式要用 PKCS8，不是 PKCS1
订单号 20260309⟨num10⟩ 一直是待支付状态
created_at: 17⟨num8⟩, updated_ms: 17⟨num11⟩
Content-Length: 15⟨num8⟩
Tweet id 18⟨num17⟩ was deleted
ISBN 978-1-⟨num4⟩-⟨num4⟩-3
Chrome/134.0.6998.118 Safari/537.36
Windows 10.0.26100.3476
bbox: -122.4194 37.7749 -122.3894 37.8049
delta: +1 204 118 rows since the last snapshot
INT_MAX is 2147483647 and UINT_MAX is 4294967295
ports 8000-8010, 9090-9093
shape: (512, 768, 1024)¶256 512 1024
Fixes CVE-2025-⟨num5⟩ and GHSA-⟨low4⟩-⟨low4⟩-⟨low4⟩
phone = models.CharField(max_length=20, blank=True)
const PHONE_RE = /^1[3-9]\d{9}$/;
link/ether 02:42:ac:11:00:02 brd ff:ff:ff:ff:ff:ff
0x00007f⟨hex10⟩ in __pthread_cond_wait () from /lib/libc.so.6
_ZN4core3ptr13drop_in_place17h⟨hex16⟩E
tx hash: 0x⟨hex64⟩
revision = "⟨hex12⟩"¶down_revision = "⟨hex12⟩"
tenant_id = "⟨uuid⟩"
UUID=⟨uuid⟩ /data ext4 defaults 0 2
sk-learn-pipeline-with-custom-transformers.ipynb
hf_hub_download(repo_id=repo, filename="model.safetensors")
npm_config_fetch_retry_maxtimeout=120000
re_match_trailing_whitespace = re.compile(r"\s+$")
class OAuth2AuthorizationCodeGrantRequestEntityConverter
TLS_ECDHE_RSA_WITH_AES_256_GCM_SHA384
src="data:image/png;base64,iVBORw0KGgoAAAANSUhEUg⟨std60⟩"
Set-Cookie: locale=en-GB; Path=/; Max-Age=31536000
SESSION_COOKIE_NAME = "shop_session"
Resume this conversation with session id ⟨uuid⟩
author: ⟨noun⟩-bot¶authority: https://login.⟨noun⟩.test/common
""",
}

TENTH = {
    "providers": r"""
gho_‹any36›
glpat-‹url20›
glptt-‹hex40›
ATATT3xFfGF0‹url171›=‹HEX8›
sk-or-v1-‹hex64›
sk-admin-‹url58›T3BlbkFJ‹url58›
xai-‹any80›
hf_‹any34›
fw_3Z‹btc22›
tgp_v1_‹url43›
jina_‹hex32›‹url28›
llx-‹any48›
sk-lf-‹uuid›
apify_api_‹any36›
rpa_‹UP40›‹low6›
sb_secret_‹url31›
AVNS_‹url19›
xau_‹any33›
doo_v1_‹hex64›
fo1_‹url43›
HRKU-AA‹url58›
vercel_blob_rw_‹any16›_‹any30›
tskey-api-k‹any10›CNTRL-‹any33›
dp.pt.‹any43›
AGE-SECRET-KEY-1‹UP58›
‹any14›.atlasv1.‹any67›
sqp_‹hex40›
AKCp8‹any68›
npm_‹any36›
pypi-AgEIcHlwaS5vcmc‹url140›
glc_eyJ‹std120›=
dt0c01.‹UP24›.‹UP64›
phx_‹any47›
pnu_‹any36›
pat‹any14›.‹hex64›
pat-na1-‹uuid›
sgp_‹hex16›_‹hex40›
xoxp-‹num12›-‹num12›-‹num13›-‹hex32›
SG.‹url22›.‹url43›
mlsn.‹hex64›
shpss_‹hex32›
whsec_‹any32›
pdl_live_apikey_01‹low24›_‹any22›_‹any3›
shippo_live_‹hex40›
access-production-‹uuid›
ya29.a0‹url150›
AKID‹any32›
ory_pat_‹any32›
signkey-prod-‹hex64›
polar_oat_‹any43›
""",
    "provider_places": r"""
$ cat .envrc¶export REGION=us-east¶export VENDOR_ACCESS="□"
□ is what the dashboard gave me, wire it in please
Here's the token (□), it only has read scope.
我刚申请的 □ 你看看能不能用
API 密钥是□。额度不多，省着点调
curl -sS -H "X-Auth: □" https://api.⟨noun⟩.test/me
svc = connect(base_url, '□', timeout=30)
{"level":"error","msg":"call rejected","using":"□","status":401}
wss://stream.⟨noun⟩.test/live?v=2&k=□
toolctl login --with □ --no-browser
accounts:¶  - name: primary¶    value: □
notes/setup.md:41:□
""",
    "generic": r"""
you can ssh in as ubuntu, the password is ‹pw›
if it asks for a password use ‹pw›
admin panel login is manager / ‹pw›
my bad, typo in the password, should have been ‹pw›
we rotated the postgres password last night, now it's ‹pw›
pw for the NAS: ‹pw›
got the API key from the vendor — ‹key› — can you test the search endpoint?
just hardcode the token ‹key› for the demo
The PDF opens with the password '‹odd›'.
guest network is CafeUpstairs, pass is ‹pw›
this is the secret for the oauth app:¶‹key›
Login: warehouse2¶Password - ‹pw›
gpg passphrase is ‹pw› in case signing prompts you
sign in with username demo_owner and ‹pw› as the password
‹key› <- that's my api key, add it to the config
our jwt secret in prod is ‹key› and staging uses a different one
The password on the old Windows VM is still ‹pw› I think
Please make the new account's password `‹pw›` and give it read access.
auth token's ‹key›, valid till friday
vpn creds are contractor7:‹pw›
why does mongo reject the password ‹pw› when it works in the GUI?
the bot's token (‹key›) stopped working after I renamed it
They emailed the SFTP details: host ⟨host⟩, user intake, password ‹pw›.
tried two passwords, ‹pw› and ‹pw›, neither works
copied the auth cookie from devtools for you: ‹url48›
my laptop's sudo password? ‹pw›
Replace the old API key with ‹hex32› everywhere in the repo.
Done. The generated admin password is `‹pw›`; change it after the first login.
mysql 的 root 密码：‹pw›，库名是 shop
跳板机用户名 dev 密码‹pw› 端口 22
密码已经重置为 ‹pw›，你再连一下
对方给的 apikey 是‹key›，先调通查询接口
开机密码就是‹pw›
管理员账号密码：admin/‹pw›
网盘里那个 7z 的密码是「‹pw›」
把这个令牌加到请求头里：‹key›
不对，密码不是那个，是‹pw›
公众号的开发者密钥为 ‹hex32›，帮我写个获取用户列表的脚本
家里 WiFi 密码 ‹pw›，帮我写进树莓派的配置
地址：⟨host⟩¶账户：backup¶口令：‹pw›
‹pw› 是 nacos 的登录密码
百度翻译的密钥我放这儿了 ‹any20›
支付平台的商户 APIv3 密钥：‹any32›
帮我建一个只读用户，密码就用 ‹pw› 吧
私钥的保护密码是‹pw›，解开以后再导入
我的 cookie 是 ‹url48›，帮我把收藏列表爬下来
資料庫密碼改為 ‹pw›，請更新設定檔
面板的密码如下¶‹pw›
LDAP_BIND_PW=‹pw›
set -gx SEARCH_MASTER_KEY ‹key›
N8N_ENCRYPTION_KEY="‹std32›"
environment:¶  NEO4J_AUTH: neo4j/‹any14›¶  NEO4J_PLUGINS: '["apoc"]'
{"name": "CACHE_PASSWORD", "value": "‹odd›"}
kind: Secret¶type: Opaque¶stringData:¶  admin-password: ‹pw›
systemProp.https.proxyPassword=‹pw›
[smtp]¶enabled = true¶user = alerts¶password = ‹pw›
<user username="deployer" password="‹pw›" roles="manager-script"/>
<property>¶  <name>javax.jdo.option.ConnectionPassword</name>¶  <value>‹pw›</value>¶</property>
{"http-basic": {"repo.⟨noun⟩.test": {"username": "ci", "password": "‹odd›"}}}
[mcp_servers.tracker]¶command = "uvx"¶env = { TRACKER_API_KEY = "‹key›" }
account work¶host smtp.⟨noun⟩.test¶auth on¶password ‹pw›
$ cat /etc/ipsec.secrets¶10.2.0.1 10.2.0.9 : PSK "‹odd›"
[registries.internal]¶token = "‹key›"
[Peer]¶AllowedIPs = 10.9.0.0/24¶PresharedKey = ‹std43›=
ssid=FieldKit¶wpa=2¶wpa_passphrase=‹pw›
sentinel auth-pass mymaster ‹pw›
resource "azurerm_mssql_server" "main" {¶  administrator_login_password = "‹odd›"¶}
basic_auth:¶  username: prom¶  password: '‹odd›'
authentication {¶    auth_type PASS¶    auth_pass ‹any8›¶}
SetEnv REPORTS_API_SECRET ‹key›
ARG ARTIFACT_TOKEN=‹key›
//nas/media /mnt/media cifs username=media,password=‹any14›,uid=1000 0 0
    client-key-data: LS0tLS1CRUdJTi‹std160›
[offsite]¶type = s3¶provider = Other¶secret_access_key = ‹std40›
username netops privilege 15 secret 0 ‹pw›
<string name="maps_api_key" translatable="false">‹key›</string>
mongodb+srv://ingest:‹any16›@cluster0.⟨low5⟩.mongodb.net/events?retryWrites=true
HTTPS_PROXY=http://corpuser:‹low14›@⟨host⟩:3128
rtsp://admin:‹any12›@⟨host⟩:554/stream1
host=⟨host⟩ port=5432 dbname=mart user=dbt password=‹any16› sslmode=require
Driver={ODBC Driver 18 for SQL Server};Server=⟨host⟩;UID=etl;PWD=‹any14›;
sqlplus billing/‹any12›@//⟨host⟩:1521/ORCLPDB1
Endpoint=sb://⟨noun⟩.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=‹std43›=
pip install --index-url https://reader:‹any32›@pypi.⟨noun⟩.test/simple ledgerlib
https://discord.com/api/webhooks/13⟨num17⟩/‹url68›
https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=‹uuid›
https://chat.googleapis.com/v1/spaces/AAAA⟨any7⟩/messages?token=‹url43›%3D
DEPLOY_WEBHOOK_URL=https://ci.⟨noun⟩.test/api/webhooks/‹hex40›
https://⟨noun⟩.s3.amazonaws.com/export.zip?X-Amz-Expires=86400&X-Amz-Signature=‹hex64›
client.connect("⟨host⟩", username="pi", password="‹odd›")
driver = GraphDatabase.driver(uri, auth=("neo4j", "‹pw›"))
ftp.login("uploads", "‹pw›")
app.config["SECRET_KEY"] = "‹key›"
const mac = crypto.createHmac('sha256', '‹any32›').update(body).digest('hex');
cy.get('#password').type('‹pw›');
const db = new Sequelize('shop', 'shop_rw', '‹pw›', { dialect: 'postgres' });
dataSource.setPassword("‹odd›");
private const val CLIENT_SECRET = "‹key›"
var jwtKey = []byte("‹any32›")
let res = client.get(url).bearer_auth("‹key›").send().await?;
$db = new mysqli("localhost", "forum", "‹pw›", "forum");
config :shop, Shop.Repo, username: "shop", password: "‹odd›"
client.DefaultRequestHeaders.Add("Ocp-Apim-Subscription-Key", "‹hex32›");
const char* mqtt_password = "‹odd›";
Sys.setenv(CENSUS_API_KEY = "‹hex40›")
static const String apiSecret = '‹key›';
CREATE USER loader IDENTIFIED BY "‹pw›";
db.createUser({ user: "app", pwd: "‹odd›", roles: ["readWrite"] })
$env:WAREHOUSE_TOKEN = '‹key›'
PGPASSWORD='‹pw›' pg_restore -h ⟨host⟩ -U admin -d mart dump.bin
mongosh --host ⟨host⟩ -u root -p '‹pw›' --authenticationDatabase admin
127.0.0.1:6379> AUTH ‹pw›¶OK
wget --user=mirror --password='‹pw›' https://⟨host⟩/images/base.qcow2
sudo -S apt-get update <<< '‹pw›'
net user kiosk ‹any12› /add
ipmitool -I lanplus -H ⟨host⟩ -U ADMIN -P '‹pw›' chassis status
helm install cache bitnami/redis --set auth.password=‹any16›
ssh-keygen -t ed25519 -f deploy_key -N '‹odd›'
security unlock-keychain -p '‹pw›' build.keychain
smbclient //⟨host⟩/scans -U 'scanner%‹any12›'
mosquitto_sub -h ⟨host⟩ -u sensor -P '‹pw›' -t 'plant/#'
aws ssm put-parameter --name /prod/db/password --type SecureString --value '‹pw›'
mysqladmin -u root password '‹pw›'
7z a -p'‹pw›' payroll.7z payroll/
expect "assword:"¶send "‹any12›\r"
vault kv put secret/mailer api_key=‹key›
./config.sh --url https://github.com/⟨noun⟩/api --token ‹UP29›
Cookie: JSESSIONID=‹HEX32›; sidebar=open
set-cookie: remember_token=‹url43›; Secure; HttpOnly; Max-Age=2592000
Authorization: Token ‹hex40›
{¶  "appId": "⟨uuid⟩",¶  "displayName": "ci-deployer",¶  "password": "‹url40›"¶}
Password for the [elastic] user successfully reset.¶New value: ‹any20›
"POST /oauth/token?grant_type=client_credentials&client_id=kiosk&client_secret=‹any40› HTTP/1.1" 200
Key                Value¶---                -----¶lease_duration     1h¶password           ‹url20›
Using generated security password: ‹uuid›
$ cat /run/secrets/db_password¶‹pw›
service,username,password¶printer,admin,‹pw›
-SIGNING_SECRET = "‹key›"¶+SIGNING_SECRET = env("SIGNING_SECRET")
==> Parameters: {username=frontdesk, password=‹pw›, remember=true}
-----BEGIN EC ⟨PRIVATE⟩ KEY-----¶MHcCAQEEI‹std55›¶‹std64›¶‹std34›==¶-----END EC ⟨PRIVATE⟩ KEY-----
tls_key: |¶  -----BEGIN ⟨PRIVATE⟩ KEY-----¶  MIIEvg‹std58›¶  ‹std64›¶  ‹std40›¶  -----END ⟨PRIVATE⟩ KEY-----
-----BEGIN PGP ⟨PRIVATE⟩ KEY BLOCK-----¶¶lQOYB‹std59›¶‹std64›¶[output truncated]
{"kty":"EC","crv":"P-256","use":"sig","d":"‹url43›"}
const wallet = new ethers.Wallet("0x‹hex64›", provider);
""",
    "emails": r"""
‹abc6›.‹abc7›@⟨noun⟩.com
‹low9›@icloud.com
‹abc6›‹num4›@163.com
‹abc8›+ci-alerts@fastmail.com
‹abc8›@cs.⟨noun⟩.ac.jp
‹abc4›_‹abc8›@⟨noun⟩-gmbh.de
‹low11›@foxmail.com
M‹abc7›@Corp.⟨Noun⟩.NET
""",
    "email_places": r"""
my work address is □, use that for the invite
Signed-off-by: ⟨Noun⟩ ⟨Noun⟩ <□>
把结果抄送给□就行
INSERT INTO members (id, login) VALUES (77, '□');
certbot certonly --nginx -m □ --agree-tos
| 12 | □ | owner | 2025-11-30 |
maintainers:¶  - □
Logged in as □ (team: ⟨noun⟩)
""",
    "phones": r"""
+1 (503) 555-‹num4›
(917) 555 ‹num4›
720.555.‹num4›
+1-617-555-‹num4›
+44 20 7946 ‹num4›
+86159‹num8›
177‹num8›
135 ‹num4› ‹num4›
+61 491 5‹num5›
+55 11 9‹num4›-‹num4›
+65 9‹num3› ‹num4›
010-6‹num7›
""",
    "phone_places": r"""
you can text me at □ after six
Mobile: □
有急事打□找我
customer = Customer(name="⟨Noun⟩", phone="□")
Thanks,¶⟨Noun⟩¶Cell □ | Field support
客户电话：□（工作日联系）
on-call this week is ⟨Noun⟩, WhatsApp □
Her phone number changed to □, please update the record.
""",
    "benign": r"""
Let me read the router first to see how the middleware is ordered.
Could you add a dark mode toggle to the settings page?
这个列表滚动的时候很卡，帮我看看是不是重复渲染了
改完了，现在导出会按创建时间倒序排列。
Merge: ⟨hex7⟩ ⟨hex7⟩¶Date:   Fri Jan 23 17:40:03 2026 -0500¶¶    Merge branch 'release/3.2'
HEAD is now at ⟨hex8⟩ Tidy the importer
rename from lib/old_queue.rb¶rename to lib/queue.rb¶index ⟨hex9⟩..⟨hex9⟩
@@ -2041,12 +2041,6 @@ impl Scheduler {
CONFLICT (content): Merge conflict in app/models/booking.rb
   ⟨hex7⟩..⟨hex7⟩  main -> main
Tests:       2 failed, 188 passed, 190 total
ok  	⟨noun⟩/internal/store	1.284s	coverage: 81.4% of statements
    at async loadPage (/app/src/routes/blog/+page.server.ts:31:18)
ModuleNotFoundError: No module named 'yaml'
error TS2345: Argument of type 'string | null' is not assignable to parameter of type 'string'.
INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
Packages: +341 -12¶Done in 6.8s
Resolved 87 packages in 412ms¶ + polars==1.24.0
-rw-r--r--  1 dev  staff  1482113 Jan 19 16:05 catalog.sqlite
2.1G	./target¶418M	./node_modules
node    48211 dev   23u  IPv6 0x⟨hex16⟩      0t0  TCP *:3000 (LISTEN)
default via 192.168.10.1 dev eth0 proto dhcp metric 100
Warning  BackOff  2m (x14 over 9m)  kubelet  Back-off restarting failed container
 => [builder 4/7] RUN go mod download    18.4s
Apply complete! Resources: 2 added, 0 changed, 1 destroyed.
ALTER TABLE bookings ADD COLUMN cancelled_at timestamptz;
Planning Time: 0.214 ms¶Execution Time: 1893.552 ms
export type Result<T> = { ok: true; value: T } | { ok: false; error: Error };
with open(path, newline="", encoding="utf-8") as handle:
ctx, cancel := context.WithTimeout(ctx, 5*time.Second)¶defer cancel()
#[derive(Debug, Clone, PartialEq)]¶pub enum Shape { Circle(f64), Square(f64) }
<el-table :data="rows" stripe @row-click="openDetail">
grid-template-columns: repeat(auto-fill, minmax(240px, 1fr));
FROM node:22-bookworm AS build¶RUN corepack enable¶EXPOSE 3000
strategy:¶  matrix:¶    go: ["1.23", "1.24"]
OnCalendar=*-*-* 03:30:00¶Persistent=true
find . -name '*.orig' -mtime +7 -print
jq '.items[] | select(.state == "open") | .title' issues.json
magick cover.png -resize 1200x630 -quality 85 cover.webp
step 4200 | loss 1.8824 | grad_norm 0.71 | 38412 tok/s
Requests/sec:  18422.37¶Transfer/sec:  4.12MB
This reverts the change from PR #1377, which broke Safari 16.
All three endpoints now return the same error shape. I did not touch the admin routes.
### Changed¶- The importer skips blank rows instead of failing.
内存占用从 1.8G 降到了 600M，原因是之前把整个文件读进来了。
这一版先这样，明天再处理边界情况
打包的时候提示找不到模块，本地运行是正常的
Mar 04 22:10:31 edge-2 systemd[1]: Started Daily apt upgrade and clean activities.
Completed 200 OK in 84ms (Views: 31.2ms | ActiveRecord: 40.9ms)
Darwin 24.3.0 arm64
rustc 1.85.0 (⟨hex9⟩ 2025-02-17)
Caused by: java.net.SocketTimeoutException: Read timed out
.next/static/chunks/app/layout-⟨hex16⟩.js
~/Library/Developer/Xcode/DerivedData/Notes-⟨abc28⟩/Build/Products
https://developer.mozilla.org/en-US/docs/Web/API/IntersectionObserver
"compilerOptions": { "strict": true, "moduleResolution": "bundler" }
[profile.release]¶lto = "thin"¶codegen-units = 1
load average: 2.14, 1.87, 1.52
hint: Updates were rejected because the tip of your current branch is behind
I'd rather keep this in one transaction, even if it is a bit slower.
is there a simpler way to do this without a regex?
ld: symbol(s) not found for architecture arm64
== 20260214093011 AddIndexToBookings: migrated (0.0412s) ==
ggplot(sales, aes(month, units)) + geom_col()
All files |   88.14 |    79.52 |   91.03 |
from collections import Counter, defaultdict
Main PID: 90412 (gunicorn)¶Tasks: 9 (limit: 18942)
HTTP/1.1 429 Too Many Requests¶Retry-After: 30
Downloading torch-2.6.0-cp312-cp312-manylinux1_x86_64.whl (766.7 MB)
app/¶  layout.tsx¶  (shop)/[slug]/page.tsx
The freeze starts on 12 May, so this has to land before then.
upstream app { server 127.0.0.1:9001; keepalive 32; }
昨天一共处理了 918240 条消息，失败 37 条
git cherry-pick -x ⟨hex12⟩
kubectl rollout undo deployment/web --to-revision=18
OSError: [Errno 28] No space left on device
g++ -std=c++20 -O2 -Wall -o solver solver.cpp
Moved the date helpers into `lib/time.ts` and removed the duplicate.
| Browser | Result |¶| Firefox 136 | works |
==> Pouring sqlite--3.49.1.arm64_sequoia.bottle.tar.gz
const total = computed(() => items.value.length);
Finished `dev` profile [unoptimized + debuginfo] target(s) in 9.42s
注释统一用中文，变量名保持英文
Connection reset by peer, reconnecting to broker 2
Report written to /var/folders/k2/⟨low30⟩/T/report.html
data class Booking(val id: Long, val nights: Int)
panic: runtime error: index out of range [5] with length 5
Already up to date.
unzip -q fixtures-2026-02.zip -d testdata
Looks good. Squash those and open the PR.
www.⟨noun⟩.test.  300  IN  CNAME  edge.⟨noun⟩.test.
Deleted branch chore/bump-deps-0302 (was ⟨hex7⟩).
expect(screen.getAllByRole("row")).toHaveLength(21);
[INFO] Total time:  47.218 s¶[INFO] BUILD SUCCESS
The race happens when two tabs save the same draft within a second.
resources:¶  limits: { cpu: 500m, memory: 768Mi }
logits = model(batch["input_ids"]).logits[:, -1, :]
DeprecationWarning: datetime.datetime.utcnow() is deprecated
线上是 JDK 17，不要用 21 的语法
Indexed 7713 documents in 52 batches
Process finished with exit code 137
Status: Downloaded newer image¶writing image sha256:⟨hex64⟩ done
FROM alpine:3.21@sha256:⟨hex64⟩
resolution: {integrity: sha512-⟨std86⟩==}
github.com/golang-jwt/jwt/v5 v5.2.1/go.mod h1:⟨std43⟩=
content-hash = "⟨hex64⟩"
{ name = "tiktoken", hash = "sha256:⟨hex64⟩", size = 1197881 },
"next-auth": "4.24.11",¶"cookie": "~1.0.2",
"name": "symfony/password-hasher",¶"reference": "⟨hex40⟩"
    bcrypt (3.1.20)¶    devise_token_auth (1.2.5)
rev = "⟨hex40⟩";¶hash = "sha256-⟨std43⟩=";
MD5 (installer.dmg) = ⟨hex32⟩
If-None-Match: W/"⟨url27⟩"
RequestId: ⟨uuid⟩ Duration: 212.44 ms
trace_id=⟨hex32⟩ span_id=⟨hex16⟩
x-amz-cf-id: ⟨url54⟩==
"dedup_key": "disk-full-⟨hex8⟩"
request id: req_011C⟨any20⟩
{"call_id": "call_⟨any24⟩", "name": "read_file"}
Uploaded file-⟨any22⟩ for batch_⟨hex32⟩
Received evt_1⟨any23⟩ for sub_1⟨any23⟩
owner: user_2⟨any26⟩, org: org_2⟨any26⟩
Attached vol-0⟨hex16⟩ from snap-0⟨hex16⟩
projects/⟨noun⟩-prod/secrets/stripe-key/versions/7
"kid": "⟨hex40⟩", "alg": "RS256"
{"id": "c⟨low24⟩", "slug": "spring-sale"}
Job 01J⟨UP23⟩ finished
channel C0⟨UP9⟩, thread_ts 17⟨num8⟩.⟨num6⟩
https://www.figma.com/design/⟨any22⟩/Checkout?node-id=12-408
https://www.youtube.com/watch?v=⟨url11⟩&t=312s
https://gist.github.com/⟨noun⟩/⟨hex32⟩
~/.cache/huggingface/hub/models--gpt2/snapshots/⟨hex40⟩
containerID: containerd://⟨hex64⟩
restore-keys: cargo-macOS-⟨hex40⟩
redis.get("ratelimit:token:" + user_id)
object_key = "exports/⟨hex12⟩/summary.csv"
routing_key: orders.created.v2
queryKey: ["bookings", hotelId, page],
for key, value in settings.items():
{ "key": "ctrl+shift+f5", "command": "workbench.action.debug.restart" }
DETAIL:  Key (booking_ref)=(⟨UP8⟩) already exists.
KeyError: 'shipping_address_line2'
sha256 Fingerprint=⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩
git config user.signingkey ⟨HEX16⟩
git.⟨noun⟩.test ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI⟨std43⟩
[Peer]¶PublicKey = ⟨std43⟩=
const { username, password } = req.body;
read -rsp "Password: " DB_PASS
func HashPassword(password string) ([]byte, error) {
token = header.removeprefix("Bearer ").strip()
if (!passwordEncoder.matches(raw, user.getPassword())) {
apiKey: process.env.GEOCODER_API_KEY!,
req.Header.Set("Authorization", "Bearer "+token)
password = serializers.CharField(write_only=True)
public string? ClientSecret { get; init; }
refresh_token: Mapped[str | None]
CancellationToken token = cts.Token;
const secret = crypto.randomBytes(32).toString("hex");
Password: creds.Password,
$hash = password_hash($password, PASSWORD_ARGON2ID);
connect(user=db_user, password=db_password2)
withCredentials: true,
<TextInput secureTextEntry placeholder="Password" value={password} />
string api_key = 3;¶bytes secret = 4;
cursor.execute("ALTER ROLE app PASSWORD %s", (new_password,))
params.require(:user).permit(:password, :password_confirmation)
password: [{ required: true, message: '密码不能为空', trigger: 'blur' }],
case errors.Is(err, ErrTokenExpired):
console.log("token length:", token.length);
private_key = serialization.load_pem_private_key(pem, password=None)
showPassword = !showPassword
INVALID_API_KEY = "invalid_api_key"
static final String TOKEN_HEADER = "X-Auth-Token";
"confirmPassword": "Passwort bestätigen",
password.mismatch=The two passwords do not match
REDIS_PASSWORD=$REDIS_PASSWORD
SECRET_KEY=<generate with openssl rand -hex 32>
api_key: ""¶api_base: http://localhost:11434
NPM_TOKEN = credentials('npm-publish')
password: {{ .Values.auth.password | b64enc | quote }}
curl -H "X-Api-Key: YOUR_API_KEY" https://api.example.com/v1/items
mongodb://<username>:<password>@<cluster>/<database>
url = f"amqp://{user}:{password}@{host}:5672/"
  - Token: gho_************************************
ANTHROPIC_API_KEY=sk-ant-...
"client_secret": "REPLACE_ME"
master_password = random_password.db.result
Parameters: {"password"=>"[FILTERED]", "remember_me"=>"1"}
PASSWORD="$(op read op://infra/postgres/password)"
bearer_token_file: /var/run/secrets/kubernetes.io/serviceaccount/token
ssl_certificate_key /etc/letsencrypt/live/shop/privkey.pem;
imagePullSecrets:¶  - name: regcred-eu1
existingSecret: keycloak-admin-v3
secrets: inherit¶persist-credentials: false
passwd:  files systemd¶shadow:  files
password    requisite    pam_pwquality.so retry=3 minlen=14
TOKEN_REFRESH_MARGIN_MS=300000¶PASSWORD_HASH_ROUNDS=12
password_reset_url = "https://app.⟨noun⟩.test/reset"
"grant_type": "refresh_token", "token_type": "Bearer"
passwordEnvVar: WAREHOUSE_PASSWORD
token_budget: 1000000¶tokens_used: 482113
prompt_tokens=90412 completion_tokens=1377 cached_tokens=88064
"bos_token": "<s>", "unk_token": "[UNK]"
tokenizer: o200k_base
bash: syntax error near unexpected token `newline'
next_token = torch.argmax(probs, dim=-1)
--token-spacing-lg: 1.5rem;
Failed password for invalid user oracle from 10.2.8.14 port 51822 ssh2
remote: Invalid username or token. Password authentication is not supported for Git operations.
New password:¶Retype new password:¶passwd: password updated successfully
Permission denied (publickey,password).
{"error": {"code": "api_key_missing", "message": "No API key provided."}}
Last password change : Feb 02, 2026¶Password expires : never
db-credentials   Opaque   2   41d
  ✓ rejects a password shorter than 12 characters (14 ms)
test auth::token::refreshes_before_expiry ... ok
src/lib/secrets.ts:27:export async function loadSecret(name: string) {
$ pwd¶/opt/releases/20260304T1102
GOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/sa-prod-01.json
ps -p 48211 -o etime,rss
psql -h db -p 6432 -U reporting -W analytics2
cargo test -p auth-core2 --no-fail-fast
rsync -P -a media/ /mnt/backup2/media
gh auth login --with-token < token.txt
usage: vaultctl [--password PASSWORD] [--token TOKEN] command
url = git@gitlab.com:⟨noun⟩/infra.git
go install golang.org/x/tools/gopls@v0.18.1
AppIcon-60x60@2x.png
Started postgresql@16-main.service
java.lang.Object@⟨hex8⟩
The password is whatever you set during installation.
Your token is read-only, which explains the 403.
API keys are encrypted with AES-256-GCM before they reach the database.
Don't paste the password here; put it in .env.local instead.
Key takeaway: N+1 queries caused most of the latency.
The secret is mounted at /etc/creds inside the pod.
The password prompt appears twice on macOS 15.3.
The first pass is O(n), and the second pass is O(log n).
Our token limit is 200000, so the file has to be chunked.
The password reset bug came in with commit ⟨hex12⟩.
Live Stripe keys begin with sk_live_ while test keys begin with sk_test_.
密码长度限制改成 6-20 位
密码不要用 MD5 存，换成 Argon2id
这次请求一共消耗了 18342 个 token
密钥从环境变量 PAY_SECRET_V2 里读取
修改密码的接口是 POST /api/v2/user/password
密码输入框在 iOS18 上会被键盘挡住
主键是 order_id，唯一键是 uk_shop_sku
令牌桶的容量是 500，每秒补充 50 个
快递单号 SF⟨num13⟩ 还没有物流信息
"iat": 17⟨num8⟩, "exp": 17⟨num8⟩
total size is 13⟨num8⟩  speedup is 4.12
guild id 11⟨num17⟩
Invoice INV-2026-⟨num4⟩-⟨num4⟩ is overdue
NVIDIA-SMI 550.144.03   CUDA Version: 12.4
Microsoft SQL Server 2022 - 16.0.4175.1
<path d="M120 480 1024 768 L300 200 1000 400z"/>
2026-03-04 22:10:31 +0800 1204 requests
seed=1234567890, modulus=1000000007
lines 210-245, 1180-1204
   312   1840  14211 src/main.rs
See RFC 9110, arXiv:2403.⟨num5⟩ and doi:10.1145/⟨num7⟩.⟨num7⟩
<input type="tel" name="phone" maxlength="15">
手机号字段要做唯一索引，长度 11 位
Bus 001 Device 004: ID 0bda:8153 USB 10/100/1000 LAN
pc=0x0000⟨hex12⟩ sp=0x0000⟨hex12⟩
Build ID: ⟨hex40⟩
token contract address: 0x⟨hex40⟩
⟨HEX24⟩ /* KeychainStore.swift in Sources */
subscription_id: ⟨uuid⟩
guid: ⟨hex32⟩¶fileFormatVersion: 2
task-runner-with-exponential-backoff-and-jitter.md
class="sk-fading-circle sk-circle-bounce-delay"
pypi-publish-on-tagged-release.yml
key_vault_access_policy_object_ids = local.readers
AbstractPreAuthenticatedProcessingFilterIntegrationTests2
KexAlgorithms sntrup761x25519-sha512,curve25519-sha256
//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLC⟨any60⟩
Cookie: theme=light; tz=Europe/Berlin
cookie: { secure: true, sameSite: "lax", maxAge: 86400000 }
"sessionId": "⟨uuid⟩", "cwd": "/home/dev/site"
auth_mode: oauth2-proxy¶bypass: /healthz
""",
}

ELEVENTH = {
    "providers": r"""
github_pat_11‹UP20›_‹any59›
glrt-‹url20›
sk-ant-oat01-‹url93›AA
sk-svcacct-‹url74›T3BlbkFJ‹url74›
gsk_‹any52›
pplx-‹any48›
r8_‹any37›
nvapi-‹url64›
csk-‹low48›
tvly-dev-‹any32›
jina_‹hex32›‹url28›
lsv2_pt_‹hex32›_‹hex10›
pcsk_‹any6›_‹any63›
e2b_‹hex40›
sbp_‹hex40›
napi_‹low64›
pscale_tkn_‹url43›
dop_v1_‹hex64›
nfp_‹any36›
rnd_‹any28›
tskey-auth-k‹any10›CNTRL-‹any33›
dp.st.prd.‹any43›
hvs.CAESI‹url90›
pul-‹hex40›
bkua_‹hex40›
CCIPAT_‹btc22›_‹hex40›
sntryu_‹hex64›
glsa_‹any32›_‹hex8›
NRAK-‹UP27›
phx_‹any47›
lin_api_‹any40›
ntn_‹num11›‹any35›
figd_‹url40›
pat‹any14›.‹hex64›
xapp-1-A‹UP10›-‹num13›-‹hex64›
re_‹btc8›_‹btc24›
xkeysib-‹hex64›-‹any16›
shpat_‹hex32›
rk_live_51‹any97›
pdl_live_apikey_‹low26›_‹any22›_‹any3›
duffel_live_‹url43›
EZAK‹hex64›
rubygems_‹hex48›
dckr_pat_‹url27›
GOCSPX-‹url28›
LTAI5t‹any18›
apify_api_‹any36›
tr_prod_‹any20›
sgp_‹hex16›_‹hex40›
AGE-SECRET-KEY-1‹UP58›
""",
    "provider_places": r"""
# staging¶REGION=eu-west-1¶UPSTREAM_CREDENTIAL=□¶WORKERS=4
I made a fresh API key, it's □. Try the upload again.
ok use □ and tell me if you still get a 403
这是刚申请的密钥：□，帮我配到后端去
换成□再跑一遍看看
> GET /v2/projects HTTP/2¶> authorization: Bearer □¶> accept: */*
const client = new Client("□", { retries: 3 });
2026-02-11T08:14:52Z WARN upstream rejected □ (status=401, attempt=2)
https://api.⟨noun⟩.test/v1/export?format=csv&access_token=□&page=2
./bin/sync --auth □ --dry-run
| staging | □ | rotated in March |
vendors:¶  - name: primary¶    value: '□'
""",
    "generic": r"""
the password for the staging box is ‹pw›, go ahead and ssh in
log in as admin with password ‹pw› and check the orders page
oops wrong one, the db password is actually ‹pw›
I changed the root password to ‹pw› this morning
here's the api key: ‹key›
use this token for now ‹key› (expires friday)
creds for the dashboard are admin / ‹pw›
sudo will ask for a password, it's ‹pw›
wifi pw is ‹pw› if the pi drops off again
The zip is encrypted. Password: ‹pw›
my ssh key has a passphrase, "‹odd›"
can you put ‹key› in the env as the signing secret
try ‹pw› as the password, if that fails I'll reset it
user deploy, pass ‹pw›, port 2222
their support sent over a new client secret:¶¶‹key›¶¶swap it in please
the session cookie from my browser is ‹any48›, use that for the scraper
Grafana login → viewer / ‹pw›
I think the keystore password was `‹pw›`
just hardcode the key for now, I'll rotate it later. API key is ‹key›
set the redis password to ‹pw› on all three nodes
pwd for the test account: ‹pw›
‹pw› is the password for the postgres user
our 2FA seed for the bot account is ‹UP32›
Done. I created the user `reporting` with the password `‹pw›`.
Your temporary admin password is **‹pw›**. Change it after the first login.
password's ‹pw› btw
bearer token I copied from devtools: ‹url64›
old password ‹pw›, new password ‹pw›, update the vault entry
The smtp account is called mailer and its password is ‹pw›.
fyi the webhook secret on their side is ‹hex40› so signatures should match now
数据库密码是‹pw›，你直接连上去看看
服务器账号 root 密码 ‹pw›
后台登录：admin / ‹pw›
我把 redis 的密码改成了 ‹pw›，配置也同步一下
接口的密钥是 ‹key›，别提交到仓库
用这个 token 试试：‹key›
压缩包解压密码：‹pw›
sudo 密码‹pw›
测试环境的口令为 ‹pw›，下周失效
小程序的 AppSecret 是 ‹hex32›
邮箱授权码是‹abc16›，用 465 端口发
刚才发错了，正确的密码应该是 ‹pw›
用户名：ops¶密码：‹pw›¶端口：3306
已为你创建管理员账号，初始密码为 `‹pw›`。
跳板机的登录密码我发你：‹pw›
签名秘钥用 ‹key› 这个
证书的密码是“‹pw›”，导入的时候要填
访问令牌：‹key›（只读权限）
面板密码重置成‹pw›了
key 给你 ‹key› 先把接口调通
MINIO_ROOT_USER=storage¶MINIO_ROOT_PASSWORD=‹pw›
export NEXTAUTH_SECRET="‹std43›="
APP_KEY=base64:‹std43›=
DATABASE_URL=postgresql://app:‹any18›@⟨host⟩:5432/orders?sslmode=require
CELERY_BROKER_URL = "amqp://worker:‹any16›@⟨host⟩:5672//"
redis://:‹hex32›@⟨host⟩:6379/2
jdbc:sqlserver://⟨host⟩:1433;databaseName=erp;user=sa;password=‹pw›;encrypt=true
dsn := "shop:‹any14›@tcp(⟨host⟩:3306)/shop?parseTime=true"
psql "host=⟨host⟩ dbname=metrics user=reader password=‹pw›"
$ cat ~/.pgpass¶⟨host⟩:5432:*:backup:‹pw›
machine artifacts.⟨noun⟩.test login ci password ‹pw›
[client]¶user = root¶password = "‹odd›"
spring.datasource.password=‹pw›
<server>¶  <id>nexus</id>¶  <username>deployer</username>¶  <password>‹pw›</password>¶</server>
<add key="PaymentApiKey" value="‹key›" />
- name: DB_PASSWORD¶  value: "‹pw›"
kind: Secret¶type: Opaque¶data:¶  admin-password: ‹std22›==
{"auths": {"registry.⟨noun⟩.test": {"auth": "‹basic›"}}}
//npm.⟨noun⟩.test/:_authToken=‹uuid›
[Interface]¶PrivateKey = ‹std43›=¶Address = 10.8.0.2/32
network={¶    ssid="workshop"¶    psk="‹odd›"¶}
requirepass ‹pw›
ansible_become_pass: ‹pw›
resource "aws_db_instance" "main" {¶  username = "app"¶  password = "‹odd›"¶}
variable "api_token" {¶  type    = string¶  default = "‹key›"¶}
signingConfigs {¶    release {¶        storePassword '‹pw›'¶        keyAlias 'upload'¶    }¶}
define( 'DB_PASSWORD', '‹odd›' );
SECRET_KEY = 'django-insecure-‹any50›'
config :shop, ShopWeb.Endpoint,¶  secret_key_base: "‹std64›"
sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="ingest" password="‹pw›";
ENV ADMIN_TOKEN ‹key›
Environment="RESTIC_PASSWORD=‹pw›"
stats auth admin:‹pw›
proxy_set_header X-Api-Key "‹key›";
bindpw ‹pw›
snmp-server community ‹any12› RW
users:¶- name: ci¶  user:¶    token: ‹any64›
[remote "origin"]¶	url = https://builder:‹hex40›@git.⟨noun⟩.test/infra/charts.git
conn = pymysql.connect(host="⟨host⟩", user="etl", passwd="‹odd›")
requests.get(url, auth=("monitor", "‹pw›"), timeout=10)
smtp.login("alerts", "‹pw›")
token = os.environ.get("INGEST_TOKEN", "‹key›")
const session = jwt.sign({ sub: user.id }, '‹any32›', { expiresIn: '1h' });
await page.getByLabel('Password').fill('‹pw›');
private static final String API_SECRET = "‹key›";
DriverManager.getConnection(url, "billing", "‹pw›");
req.SetBasicAuth("admin", "‹pw›")
const HMAC_KEY: &[u8] = b"‹any32›";
var credential = new NetworkCredential("svc_report", "‹pw›");
request.setValue("‹key›", forHTTPHeaderField: "X-API-Key")
#define WIFI_PASSWORD "‹odd›"
$pdo = new PDO('mysql:host=⟨host⟩;dbname=cms', 'cms', '‹pw›');
http_basic_authenticate_with name: "staff", password: "‹pw›"
$pass = ConvertTo-SecureString "‹pw›" -AsPlainText -Force
CREATE ROLE analyst WITH LOGIN PASSWORD '‹odd›';
ALTER USER 'app'@'%' IDENTIFIED WITH mysql_native_password BY '‹pw›';
db.createUser({ user: "sync", pwd: "‹pw›", roles: ["readWrite"] })
mysqldump -h ⟨host⟩ -u backup -p'‹pw›' shop > shop.sql
sshpass -p '‹pw›' scp build.tar.gz deploy@10.2.4.11:/srv/
redis-cli -h ⟨host⟩ -a '‹pw›' info memory
curl -u elastic:‹any20› https://⟨host⟩:9200/_cat/indices
echo '‹pw›' | sudo -S systemctl restart nginx
echo 'deploy:‹pw›' | chpasswd
docker login -u robot -p ‹any24› registry.⟨noun⟩.test
kubectl create secret generic mailer --from-literal=smtp-pass='‹pw›'
openssl pkcs12 -export -in cert.pem -inkey key.pem -out site.p12 -passout pass:‹pw›
keytool -list -keystore release.jks -storepass ‹pw›
ldapsearch -x -D "cn=admin,dc=corp,dc=test" -w '‹pw›' -b dc=corp,dc=test
rabbitmqctl add_user events '‹pw›'
net user svc_backup ‹pw› /add
htpasswd -bc /etc/nginx/.htpasswd preview '‹pw›'
gh secret set DEPLOY_TOKEN --body "‹key›"
kubeadm join 10.2.0.10:6443 --token ‹low6›.‹low16› --discovery-token-ca-cert-hash sha256:⟨hex64⟩
mc alias set store https://s3.⟨noun⟩.test storage ‹any40›
[Note] [MY-010454] [Server] A temporary password is generated for root@localhost: ‹pw›
Unseal Key 1: ‹std44›¶Unseal Key 2: ‹std44›
    http://127.0.0.1:8888/lab?token=‹hex48›
$ cat /var/jenkins_home/secrets/initialAdminPassword¶‹hex32›
< Set-Cookie: sessionid=‹low32›; HttpOnly; Path=/; SameSite=Lax
Cookie: theme=dark; PHPSESSID=‹low26›; lang=en
Proxy-Authorization: Basic ‹basic›
{"access_token":"‹url48›","token_type":"Bearer","expires_in":3600,"refresh_token":"‹url48›"}
Authorization: Bearer eyJhbGciOiJIUzI1NiJ9.eyJ‹url60›.‹url43›
Settings(debug=False, db_user='api', db_password='‹pw›', pool=10)
"SecretAccessKey": "‹std40›",
https://⟨noun⟩.blob.core.windows.net/dumps/db.bak?sp=r&se=2026-05-01&sv=2022-11-02&sig=‹any43›%3D
https://hooks.slack.com/services/T⟨UP10⟩/B⟨UP10⟩/‹any24›
https://oapi.dingtalk.com/robot/send?access_token=‹hex64›
ALERT_WEBHOOK=https://chat.⟨noun⟩.test/hooks/‹low26›
otpauth://totp/Console:ops?secret=‹UP32›&issuer=Console
-----BEGIN OPENSSH ⟨PRIVATE⟩ KEY-----¶‹std70›¶‹std70›¶‹std38›==¶-----END OPENSSH ⟨PRIVATE⟩ KEY-----
"private_key": "-----BEGIN ⟨PRIVATE⟩ KEY-----\n‹std64›\n‹std64›\n-----END ⟨PRIVATE⟩ KEY-----\n",
DEPLOYER_PRIVATE_KEY=0x‹hex64›
| Service | User | Password |¶|---|---|---|¶| Kibana | viewer | ‹pw› |
root     2214  0.3  1.1 /usr/local/bin/agent --server ⟨host⟩ --api-key=‹key› --verbose
grant_type=client_credentials&client_id=reports&client_secret=‹any40›
""",
    "emails": r"""
‹email›
‹low9›@gmail.com
‹abc6›.‹abc7›@⟨noun⟩.co.uk
‹num10›@qq.com
‹abc8›+billing@⟨noun⟩.io
‹abc5›_‹abc6›@mail.⟨noun⟩.edu.cn
‹abc7›-‹abc5›@⟨noun⟩-labs.de
‹low10›@proton.me
""",
    "email_places": r"""
Author: ⟨Noun⟩ ⟨Noun⟩ <□>
send the report to □ when it's done
有问题发邮件到□，我会尽快回复
{"id": 412, "email": "□", "active": true}
git config user.email "□"
412,⟨Noun⟩,□,2026-01-09,paid
<a href="mailto:□">Write to us</a>
postfix/smtp[2281]: to=<□>, relay=none, status=deferred
""",
    "phones": r"""
+1 415 555 ‹num4›
(212) 555-‹num4›
646-555-‹num4›
+1312555‹num4›
+44 7700 90‹num4›
+49 151 ‹num8›
+86 138 ‹num4› ‹num4›
139‹num8›
+91 98‹num3› ‹num5›
+81 90-‹num4›-‹num4›
+61 491 ‹num3› ‹num3›
010-6‹num7›
""",
    "phone_places": r"""
call me on □ if the deploy breaks
我的手机号是□，验证码发这个
{"name": "⟨Noun⟩", "phone": "□"}
Tel: □
联系电话：□
the customer's mobile is □, can you find her order?
contact:¶  phone_number: "□"
SMS delivered to □ in 840 ms
""",
    "benign": r"""
commit ⟨hex40⟩¶Date:   Tue Feb 10 14:02:11 2026 +0100¶¶    Trim the retry loop
⟨hex7⟩ Fix flaky upload test¶⟨hex7⟩ Bump parser to 2.4.1
index ⟨hex7⟩..⟨hex7⟩ 100644
@@ -118,7 +118,9 @@ def load_config(path):
Your branch is ahead of 'origin/main' by 3 commits.
To github.com:⟨noun⟩/⟨noun⟩.git¶   ⟨hex7⟩..⟨hex7⟩  main -> main
 14 files changed, 382 insertions(+), 97 deletions(-)
CONFLICT (content): Merge conflict in src/routes/orders.ts
======== 214 passed, 3 skipped in 41.27s ========
FAILED tests/test_export.py::test_empty_sheet - AssertionError: assert 0 == 1
  File "/srv/app/billing/invoice.py", line 212, in total¶    return sum(row.amount for row in rows)
error[E0502]: cannot borrow `items` as mutable because it is also borrowed as immutable
src/app.tsx(48,17): error TS2322: Type 'string' is not assignable to type 'number'.
ok  	example.test/⟨noun⟩/internal/queue	0.412s
added 812 packages, and audited 813 packages in 19s
Successfully installed httpx-0.28.1 anyio-4.8.0 h11-0.14.0
  VITE v6.1.0  ready in 412 ms¶  ➜  Local:   http://localhost:5173/
dist/assets/index-⟨url8⟩.js   184.22 kB │ gzip: 59.10 kB
drwxr-xr-x  5 app app  4096 Feb  3 09:41 migrations
/dev/nvme0n1p2  468G  301G  144G  68% /
LISTEN 0 4096 127.0.0.1:5432 0.0.0.0:* users:(("postgres",pid=1187,fd=6))
⟨hex12⟩   redis:7.4-alpine   Up 3 hours   0.0.0.0:6379->6379/tcp   cache
api-⟨hex9⟩-⟨low5⟩   1/1   Running   0   4h12m
deployment.apps/checkout successfully rolled out
Plan: 3 to add, 1 to change, 0 to destroy.
aws_instance.web: Creation complete after 32s [id=i-0⟨hex16⟩]
64 bytes from 10.2.4.17: icmp_seq=3 ttl=63 time=0.482 ms
10.2.1.14 - - [11/Feb/2026:09:15:02 +0000] "GET /health HTTP/1.1" 200 17
Feb 11 09:15:02 web1 systemd[1]: Started nginx.service.
Epoch 12/40  loss=0.4182  val_loss=0.4671  lr=3e-4
SELECT id, status, created_at FROM orders WHERE total > 100 ORDER BY id DESC LIMIT 20;
ALTER TABLE invoices ADD COLUMN due_on date NOT NULL DEFAULT now();
Seq Scan on events  (cost=0.00..18334.00 rows=1000000 width=44)
for (const row of rows) totals[row.region] = (totals[row.region] ?? 0) + row.amount;
def chunk(items, size):¶    return [items[i:i + size] for i in range(0, len(items), size)]
if err != nil {¶	return fmt.Errorf("open index: %w", err)¶}
import { useEffect, useState } from "react";
<div className="flex items-center gap-2 px-4 text-sm md:grid-cols-3">
FROM python:3.13-slim¶WORKDIR /app¶COPY . .
rsync -avz --delete ./public/ /var/www/site/
find . -name '*.orig' -mtime +7 -print
ffmpeg -i talk.mov -c:v libx264 -crf 23 -preset slow talk.mp4
*/15 * * * * /usr/local/bin/refresh-feeds >> /var/log/feeds.log 2>&1
Can you split this component in two and keep the tests green?
The slowdown comes from an N+1 query in `OrderSerializer`; I added a prefetch.
let's ship 2.8.0 on Thursday and leave the migration for next week
I moved the helper to src/lib/dates.ts and updated four call sites.
see https://github.com/⟨noun⟩/⟨noun⟩/pull/4182 for the discussion
- [x] Add pagination¶- [ ] Cache the summary endpoint
why does the build take 11 minutes on CI but 2 locally
帮我看一下这个接口为什么返回 502
已经把分页逻辑挪到 service 层，单元测试全部通过。
先回滚到 v1.14.2，明天再排查内存泄漏
这个表大概有 1200 万行，加索引要多久？
构建产物在 dist/ 目录下，一共 3.4 MB。
服务监听 8080 端口，健康检查路径是 /healthz
Python 3.12.8 (main, Dec  4 2025, 10:11:02) [GCC 13.2.0] on linux
Linux build-3 6.8.0-51-generic #52-Ubuntu SMP x86_64 GNU/Linux
Mem:        32768412    18220144     2210988
real	1m42.318s¶user	5m10.004s
warning: unused variable: `offset`¶  --> src/reader.rs:77:9
	at com.⟨noun⟩.orders.CartService.checkout(CartService.java:141)
BUILD SUCCESSFUL in 48s¶37 actionable tasks: 12 executed, 25 up-to-date
{"status": "ok", "items": 48, "elapsed_ms": 112}
name = "⟨noun⟩"¶version = "0.9.3"¶edition = "2021"
LOG_LEVEL=debug¶PORT=3000¶TZ=Europe/Lisbon
p50=18ms p95=142ms p99=611ms rps=2410
TOTAL    4812    391    92%
C:\Projects\⟨Noun⟩\bin\Release\net9.0\⟨Noun⟩.dll
Switched to a new branch 'feat/bulk-export-4412'
Applying billing.0042_invoice_due_on... OK
HTTP/2 304¶cache-control: max-age=600¶vary: Accept-Encoding
Cloning into '⟨noun⟩'...¶Receiving objects: 100% (18422/18422), 24.10 MiB | 9.80 MiB/s, done.
resources:¶  limits:¶    cpu: 500m¶    memory: 768Mi
The file /work/app/src/config/routes.py has been updated.
rg -n "TODO|FIXME" src --glob '!*.snap'
Compiling serde_json v1.0.138
location /static/ {¶    expires 30d;¶}
CUDA out of memory. Tried to allocate 1.50 GiB (GPU 0; 23.65 GiB total capacity)
torch.Size([32, 512, 768])
[INFO] Tests run: 88, Failures: 0, Errors: 0, Skipped: 2
curl: (28) Connection timed out after 10001 milliseconds
Process 41822 exited with code 137
## 3.2.0 (2026-01-28)¶¶- Faster cold start on Windows
make -j8 CFLAGS="-O2 -Wall" install
expect(screen.getByRole('heading')).toHaveTextContent('Orders');
background: linear-gradient(90deg, #1e293b 0%, #0ea5e9 100%);
df.groupby("region")["revenue"].agg(["mean", "sum"])
stash@{0}: WIP on main: ⟨hex7⟩ Tidy imports
⟨hex40⟩ is the first bad commit
Created job ⟨uuid⟩ in queue "thumbnails"
inet 192.168.1.42/24 brd 192.168.1.255 scope global eth0
Reading package lists... Done¶Setting up libpq5:amd64 (16.6-1) ...
The meeting moved to 15:30 UTC; the freeze starts on 2026-03-02.
日志里第 342 行报了空指针，应该是 order.items 没初始化
把这两个提交合并成一个，然后推到 release 分支
Wrote 18,204 rows to exports/2026-02/orders.parquet
sed -n '120,160p' internal/server/handler.go
[warn] Code style issues found in 6 files. Run Prettier with --write to fix.
Listening on unix:/run/gunicorn.sock (pid 2204)
thanks, that fixed it. now do the same for the invoices page
Digest: sha256:⟨hex64⟩
"integrity": "sha512-⟨std86⟩=="
checksum = "⟨hex64⟩"
golang.org/x/oauth2 v0.25.0 h1:⟨std43⟩=
    --hash=sha256:⟨hex64⟩ \
"node_modules/js-tokens": {¶  "version": "4.0.0",
jsonwebtoken@9.0.2:¶  resolution: {integrity: sha512-⟨std86⟩==}
uses: actions/checkout@⟨hex40⟩ # v4.2.2
⟨hex64⟩  secrets-manager-cli_1.8.0_linux_amd64.tar.gz
ETag: "⟨hex32⟩"
x-request-id: ⟨uuid⟩
traceparent: 00-⟨hex32⟩-⟨hex16⟩-01
Idempotency-Key: ⟨uuid⟩
{"_id": ObjectId("⟨hex24⟩"), "kind": "password_reset"}
"tool_use_id": "toolu_01⟨any22⟩"
"id": "chatcmpl-⟨any29⟩", "usage": {"prompt_tokens": 1842, "completion_tokens": 311}
Refund for pi_3⟨any23⟩ went to customer cus_⟨any14⟩
price_1⟨any23⟩ is the monthly plan
Deployment dpl_⟨any28⟩ is ready
arn:aws:secretsmanager:eu-west-1:⟨num12⟩:secret:prod/db-⟨any6⟩
kms_key_id = "⟨uuid⟩"
AZURE_TENANT_ID=⟨uuid⟩
Server host key: ssh-ed25519 SHA256:⟨std43⟩
gpg: using RSA key ⟨HEX40⟩
git config user.signingkey ⟨HEX16⟩
Cache restored from key: Linux-pnpm-⟨hex64⟩
cache_key = "report:2026-02:⟨hex12⟩"
{"Key": "uploads/2026/02/⟨uuid⟩.png", "Size": 48211}
partition_key: tenant#⟨num6⟩
DETAIL:  Key (order_id)=(⟨uuid⟩) already exists.
<li key="row-⟨hex8⟩">
PRIMARY KEY (user_id, token_id)
ssh_key_name = "deploy-2026-q1"
private_key_path: /etc/ssl/private/site-2026.key
POSTGRES_PASSWORD_FILE=/run/secrets/db_password
password: ${{ secrets.REGISTRY_PASSWORD }}
API_KEY=your-api-key-here
DATABASE_URL=postgres://USER:PASSWORD@HOST:5432/DBNAME
export SERVICE_TOKEN="$(cat /run/secrets/service_token)"
curl -H "Authorization: Bearer $ACCESS_TOKEN" https://api.⟨noun⟩.test/me
client_secret: <paste from the console>
password = "********"
SMTP_PASSWORD=¶SMTP_PORT=587
db_password: "{{ vault_db_password }}"
password = var.db_master_password
secretKeyRef:¶  name: orders-db-v2¶  key: password
existingSecret: redis-auth-2026
secretName: wildcard-tls-⟨low5⟩
api_key = os.environ["SEARCH_API_KEY"]
password = getpass.getpass("Password: ")
const token = req.headers.authorization?.split(" ")[1];
const passwordHash = await bcrypt.hash(password, 12);
self.refresh_token = payload.get("refresh_token")
password: z.string().min(12).max(128),
pub api_key: Option<SecretString>,
Password string `json:"password" validate:"required,min=8"`
public string AccessToken { get; set; }
def login(username: str, password: str | None = None) -> Session:
secret = secrets.token_urlsafe(32)
token = tokens[index + 1]
url = f"postgresql://{user}:{password}@{host}:{port}/{name}"
headers["Authorization"] = `Bearer ${session.accessToken}`;
<input type="password" name="password" autocomplete="current-password" />
"password": "Password",¶"forgotPassword": "Forgot your password?"
"passwordTooShort": "密码长度不能少于 8 位"
PASSWORD_MIN_LENGTH = 12
ACCESS_TOKEN_TTL_SECONDS=86400
TOKEN_ENDPOINT=https://login.⟨noun⟩.test/oauth2/v2/token
max_tokens: 16384
tokenizer = AutoTokenizer.from_pretrained("bert-base-uncased")
eos_token = "<|endoftext|>"
password_encryption = scram-sha-256
PasswordAuthentication no¶PubkeyAuthentication yes
credentials: "same-origin",
token_endpoint_auth_method: client_secret_basic
API_KEY_HEADER = "X-Api-Key"
SESSION_COOKIE_NAME = "shop_session_v2"
Set-Cookie: locale=en-GB; Path=/; Max-Age=31536000
WWW-Authenticate: Bearer realm="api", error="invalid_token"
FATAL:  password authentication failed for user "app_rw2"
ERROR 1045 (28000): Access denied for user 'root'@'localhost' (using password: YES)
Failed password for invalid user test1 from 10.2.7.19 port 51422 ssh2
SyntaxError: Unexpected token '<' at position 0
token refresh failed, request_id=⟨hex32⟩
level=info msg="api key revoked" key_id=⟨num6⟩ actor=svc-admin
secret/orders-db-⟨low10⟩ created
[sudo] password for deploy: ¶Reading state information...
tests/auth/test_password_reset.py::test_token_expires_after_24h PASSED
--- PASS: TestRefreshToken_Rotates (0.02s)
PWD=/home/ci/builds/⟨noun⟩-2026
passwd: password updated successfully
root:x:0:0:root:/root:/bin/bash
-rw------- 1 app app 1679 Jan 12 10:02 id_rsa_2026
mkdir -p build/reports2026 && cp -p notes.txt build/
docker run -p 8443:443 -u 1000:1000 nginx:1.27
mysql -u root -p inventory_2026
ssh -p 2222 -i ~/.ssh/deploy_ed25519 10.2.3.14
docker login --username robot --password-stdin < token.txt
openssl rand -hex 32
vault kv get -field=password secret/prod/db01
  --token TOKEN     access token (default: read from the keyring)
grep -rn "BEGIN .* KEY" config/
re.compile(r"ghp_[A-Za-z0-9]{36}")
Live keys start with sk_live_ and test keys with sk_test_.
The password reset bug was introduced in ⟨hex7⟩ and fixed in ⟨hex7⟩.
I removed the hardcoded API key in commit ⟨hex40⟩.
The token is stored in ~/.config/⟨noun⟩/credentials.json
the password is hashed with argon2id before it reaches the database
The secret is base64-encoded, so decode it first.
The password is in 1Password under "Staging DB".
Rotating the key is tracked in SEC-⟨num4⟩.
the token expired at 2026-02-11T09:00:00Z, which explains the 401s
The API key belongs to project ⟨uuid⟩, not the one you're querying.
Password rules live in src/auth/policy_v2.ts, lines 40-88.
the key is user_id, and the value is the last login time
our password hashing is PBKDF2-HMAC-SHA256 with 600000 rounds
The signing key is RSA-4096 and the token format is RS256.
login fails for user ⟨hex24⟩ even with the right password
Check out fix/token-refresh-2291 and rerun the auth tests.
The secret was renamed to payments-prod-v3 last sprint.
I never saw the password; run ⟨num11⟩ masks it in the log.
One more pass: 128 files checked, 0 problems.
密码校验的逻辑在 src/auth/validator.go 第 88 行
修复密码重置问题的提交是 ⟨hex7⟩
密钥已经从仓库里删掉了，见 commit ⟨hex40⟩
密码是用 bcrypt 加密的，不能反解
token 过期时间是 7200 秒，到期自动刷新
密钥文件放在 /etc/app/keys/prod-2026.pem
密码错误的那次请求 ID 是 ⟨uuid⟩
密码：至少 8 位，包含大小写字母和数字
这次对话一共用了 128000 个 token
缓存的 key 是 user:profile:⟨num6⟩
加密算法用 AES-256-GCM，密钥从 KMS 读取
订单号 20260211⟨num10⟩ 支付失败
created_at: 17707⟨num8⟩
Transferred 13⟨num8⟩ bytes in 92 s
https://github.com/⟨noun⟩/⟨noun⟩/actions/runs/13⟨num9⟩
int32 max is 2147483647 and uint32 max is 4294967295
Chrome/133.0.6943.127 Safari/537.36
lat=37.774929, lon=-122.419416
ISBN 978-1-⟨num4⟩-⟨num4⟩-3
2026-02-11 09:15:02.418 +0800
+120 -45 in 8 files
viewBox="0 0 512 512" d="M256 128 384 256 256 384z"
git clone git@github.com:⟨noun⟩/⟨noun⟩.git
<img src="/img/logo@2x.png" srcset="/img/logo@3x.png 3x">
npm i @tanstack/react-query@5.66.0
systemctl status wg-quick@wg0.service
java.lang.Object@⟨hex8⟩
link/ether 02:42:ac:11:00:02 brd ff:ff:ff:ff:ff:ff
Segmentation fault at 0x00007f⟨hex10⟩
tx 0x⟨hex64⟩ confirmed in block 21⟨num6⟩
token contract address: 0x⟨hex40⟩
https://www.youtube.com/watch?v=⟨url11⟩
https://api.⟨noun⟩.test/v1/items?sort_key=created_at&limit=50
revision = "⟨hex12⟩"¶down_revision = "⟨hex12⟩"
/nix/store/⟨low32⟩-libsecret-0.21.4
~/Library/Developer/Xcode/DerivedData/⟨Noun⟩-⟨abc28⟩/Build
<Reference Include="System.Web, Version=4.0.0.0, PublicKeyToken=⟨hex16⟩" />
_ZN5tokio7runtime4task3raw4poll17h⟨hex16⟩E
class="sk-fading-circle sk-circle-bounce-delay"
from huggingface_hub import hf_hub_download, hf_hub_url
npm_config_registry=https://registry.npmjs.org/
class OAuth2PasswordBearerWithCookie(SecurityBase):
db/migrate/20260211091502_add_reset_password_token_to_users.rb
--color-token-primary: #3b82f6;
auth_token_expiry: 15m
Claude session ⟨uuid⟩ resumed
Rebuilt the search index: 48,120 documents in 6.2 s
export PATH="$HOME/.local/bin:$PATH"
the chart overflows on narrow screens, can you cap the legend at two rows
Waiting for rollout to finish: 2 of 5 updated replicas are available...
先写测试复现这个问题，再改实现
Author date and committer date differ for ⟨hex10⟩
Build ID: ⟨hex40⟩
"nextPageCursor": null, "batch_id": "⟨low26⟩"
snapshot ⟨hex8⟩ saved, 412 MiB added to the repository
Serial Number: ⟨HEX32⟩
Using AMI ami-0⟨hex16⟩ with key pair build-2026
"password_changed_at": "2026-02-11T09:15:02Z"
has_password: true¶failed_logins: 3
secret_ref = "projects/shop/secrets/smtp/versions/latest"
token_file = /var/run/secrets/kubernetes.io/serviceaccount/token
if password != password2:¶    raise ValidationError("Passwords do not match")
api_key=settings.search_api_key_v2,
const { token, secret } = await loadCredentials(profile);
UPDATE users SET password_hash = $1 WHERE id = $2;
CREATE USER app WITH PASSWORD :'app_password';
sshpass -f ~/.deploy_pass ssh -p 2200 10.2.4.11
Authorization: Bearer <token>
| password | varchar(255) | NOT NULL |
Usage: rotate-key [--key-id ID] [--grace 24h]
The token parser chokes on input like 0x1F and 1e-9.
I couldn't find the password anywhere in deploy/values-prod2.yaml.
the secret scan flagged ⟨hex7⟩, but it was only a checksum
Key takeaway: v3.4.1 halves the cold start.
密码框的组件是 PasswordInputV2，在 components/form 下面
密钥轮换的任务编号是 TASK-⟨num5⟩
数据库密码从 DB_PASSWORD 环境变量里取
""",
}

TWELFTH = {
    "providers": r"""
ghs_‹any36›
gldt-‹url20›
sk-ant-admin01-‹url93›AA
sk-or-v1-‹hex64›
xai-‹any80›
hf_‹any34›
fw_‹btc24›
tgp_v1_‹url43›
rpa_‹UP40›‹low6›
fc-‹hex32›
llx-‹any48›
sk-lf-‹uuid›
pa-‹url43›
bb_live_‹url27›
sb_secret_‹url31›
xau_‹any33›
AVNS_‹url19›
dapi‹hex32›
fo1_‹url43›
HRKU-AA‹url58›
‹any14›.atlasv1.‹any67›
ops_eyJ‹any180›
pnu_‹any36›
sqp_‹hex40›
cmVmdGtuOjAx‹any52›
PMAK-‹hex24›-‹hex34›
glc_eyJ‹any120›
dt0c01.‹UP24›.‹UP64›
xaat-‹uuid›
hcaik_‹low58›
ATATT3xFfGF0‹url170›=‹HEX8›
CFPAT-‹url43›
pat-na1-‹uuid›
sl.u.‹url140›
xoxe.xoxp-1-‹any160›
SG.‹url22›.‹url43›
mlsn.‹hex64›
sq0csp-‹url43›
whsec_‹any32›
polar_oat_‹any43›
shippo_live_‹hex40›
access-production-‹uuid›
pypi-AgEIcHlwaS5vcmc‹url120›
CLOJARS_‹hex60›
ya29.a0‹url150›
AKID‹any32›
signkey-prod-‹hex64›
ory_pat_‹any32›
wandb_v1_‹any27›_‹any49›
⟨num10⟩:AA‹url33›
""",
    "provider_places": r"""
export APP_ENV=production¶export VENDOR_ACCESS="□"
The token from their dashboard is □ (read-only scope).
still failing with □, is it maybe the wrong region?
令牌我重新生成了，是 □ ，旧的已经作废
□ 这个还能用吗？帮我测一下
curl -s -H 'X-Auth: □' https://api.⟨noun⟩.test/v3/usage
sdk = connect(base_url, '□', timeout=30)
[debug] resolved config {region: us-east, using: □, cache: true}
fetching https://ci:□@mirror.⟨noun⟩.test/index/
npx ⟨noun⟩-cli login -k=□
I found `□` in scripts/old_deploy.sh, line 14.
"args": ["-y", "⟨noun⟩-mcp", "□"]
""",
    "generic": r"""
you can get into the NAS with the password ‹pw›
sign in with username qa_lead and password ‹pw›, then open settings
sorry, typo. password should be ‹pw›
we reset the admin password to ‹pw› after the incident
api key for the weather service - ‹key›
here, take my token: ‹key›
router login is admin:‹pw›
if it prompts for the password just type ‹pw›
vpn pass is ‹pw›, same user as before
the pdf is locked, the password to open it is ‹pw›
passphrase for the backup repo is '‹odd›'
please use ‹key› as the API key in the staging config
does the password ‹pw› work for you? it does on my laptop
host ⟨host⟩ user ubuntu pw ‹pw›
got the access token from the vendor, pasting it below¶‹key›
my auth cookie is ‹url52› if you need to hit the internal API
Test credentials: demo_buyer / ‹pw›
pretty sure the mysql root password is still "‹pw›"
don't commit it, but the secret key is ‹key›
make the new password ‹pw› and turn off the guest account
new pw: ‹pw›
‹key› <- that's the prod api key
the recovery code for the org account is ‹low5›-‹low5›-‹low5›
I generated a JWT secret (`‹hex64›`) and saved it in .env.
The database is ready.¶- **User:** shop¶- **Password:** ‹pw›
same user, password is now ‹pw›
personal access token, valid for 7 days: ‹any40›
it used to be ‹pw› but the password got changed to ‹pw›
There's a readonly user on the replica whose password is ‹pw›.
ops says the shared secret for the tunnel is ‹any28› and the peer is 10.2.0.1
mysql 的 root 密码是 ‹pw›，先备份再操作
账号test01，密码‹pw›，登录后点右上角
堡垒机账密：ops / ‹pw›
管理员密码已经改为‹pw›
第三方给的 apikey：‹key›
这是我的 token ‹key› 你拿去调一下
网盘里那个文件的密码是 ‹pw› 哈
WiFi密码 ‹pw›
数据库口令：‹pw›（生产库，小心点）
支付回调的验签密钥为‹any32›
私钥的密码短语是「‹odd›」
不对，密码换了，现在是 ‹pw›
地址 ⟨host⟩¶账号 admin¶密码 ‹pw›
部署完成，默认登录密码：**‹pw›**，请尽快修改。
提示输入密码的话就填 ‹pw›
把 ‹key› 这个密钥写进配置文件
远程桌面的密码为"‹pw›"
登录后的 cookie 是 ‹any44›，爬虫带上它
帮我把 nacos 密码设置成 ‹pw›
secret 是 ‹key›，appid 还是原来那个
KC_BOOTSTRAP_ADMIN_USERNAME=admin¶KC_BOOTSTRAP_ADMIN_PASSWORD=‹pw›
set -gx MEILI_MASTER_KEY ‹any32›
N8N_ENCRYPTION_KEY=‹std32›
MONGO_URI="mongodb+srv://svc:‹any16›@cluster0.⟨low5⟩.mongodb.net/app?retryWrites=true"
sqlalchemy.url = mysql+pymysql://etl:‹any14›@⟨host⟩/warehouse
https_proxy=http://build:‹any12›@⟨host⟩:3128
"Default": "Server=⟨host⟩;Database=Crm;User Id=crm;Pwd=‹pw›;"
DefaultEndpointsProtocol=https;AccountName=⟨noun⟩;AccountKey=‹std86›==
sqlplus hr/‹any12›@//⟨host⟩:1521/ORCLPDB1
$ cat /etc/pgbouncer/userlist.txt¶"app" "‹pw›"
//⟨host⟩/share /mnt/share cifs username=scan,password=‹any14›,uid=1000 0 0
[backup]¶type = sftp¶user = rclone¶pass = ‹url38›
[registries.internal]¶token = "‹key›"
mail.smtp.pass=‹pw›
<user username="manager" password="‹pw›" roles="manager-gui"/>
<key>APISecret</key>¶<string>‹key›</string>
environment:¶  - RABBITMQ_DEFAULT_PASS=‹pw›
stringData:¶  signing-key: ‹hex48›
{"name": "ADMIN_API_TOKEN", "value": "‹key›", "slotSetting": false}
npmAuthIdent: "publisher:‹pw›"
[Peer]¶PresharedKey = ‹std43›=¶AllowedIPs = 10.9.0.0/24
wpa_passphrase=‹pw›
authentication {¶    auth_type PASS¶    auth_pass ‹any8›¶}
basic_auth:¶  username: prometheus¶  password: ‹pw›
param adminPassword string = '‹odd›'
MasterUserPassword:¶  Type: String¶  Default: ‹pw›
<string name="maps_api_key">‹any39›</string>
$cfg['blowfish_secret'] = '‹any32›';
app.secret_key = "‹key›"
services.postgresql.initialPassword = "‹odd›";
akka.http.session.server-secret = "‹any64›"
ARG NEXUS_PASSWORD=‹pw›
set "DB_PASS=‹pw›"
10.2.0.1 10.2.0.2 : PSK "‹any24›"
RequestHeader set Authorization "Bearer ‹key›"
rootpw --plaintext ‹pw›
username netops privilege 15 secret 0 ‹pw›
gossip {¶  encrypt = "‹std43›="¶}
extra-index-url = https://reader:‹any28›@pypi.⟨noun⟩.test/simple
client.connect("⟨host⟩", username="pi", password="‹odd›")
driver = GraphDatabase.driver(uri, auth=("neo4j", "‹pw›"))
ftp.login("uploads", "‹pw›")
const apiKey = process.env.GEO_API_KEY || '‹key›';
mac = hmac.new(b"‹any32›", body, hashlib.sha256)
cy.get('#password').type('‹pw›');
private const val CLIENT_SECRET = "‹key›"
dataSource.setPassword("‹odd›");
var jwtKey = []byte("‹any40›")
let creds = Credentials::new("mailer".to_owned(), "‹pw›".to_owned());
client.DefaultRequestHeaders.Add("X-Access-Token", "‹key›");
static const String apiToken = '‹key›';
const char* mqtt_pass = "‹odd›";
my $dbh = DBI->connect("dbi:Pg:dbname=stock", "stock", '‹pw›');
con <- dbConnect(RPostgres::Postgres(), user = "stats", password = "‹pw›")
$env:SERVICE_PASSWORD = '‹pw›'
CREATE LOGIN reports WITH PASSWORD = N'‹odd›';
CREATE USER loader IDENTIFIED BY "‹pw›";
127.0.0.1:6379> AUTH ‹pw›¶OK
PGPASSWORD='‹pw›' pg_restore -h ⟨host⟩ -U app -d app dump.bin
sqlcmd -S ⟨host⟩ -U sa -P '‹pw›' -Q "SELECT 1"
mosquitto_sub -h ⟨host⟩ -u sensor -P '‹pw›' -t 'plant/#'
wget --user=mirror --password='‹pw›' https://files.⟨noun⟩.test/base.img
printf '%s' '‹any32›' | helm registry login charts.⟨noun⟩.test -u ci --password-stdin
mysqladmin -u root password '‹pw›'
ipmitool -I lanplus -H 10.2.9.14 -U ADMIN -P ‹pw› chassis status
vault kv put secret/mail user=relay password='‹pw›'
gpg --batch --passphrase '‹odd›' -d backup.tar.gpg
security unlock-keychain -p '‹pw›' build.keychain
smbclient //⟨host⟩/docs -U 'scanner%‹any12›'
nmcli dev wifi connect Studio password '‹pw›'
7z a -p'‹pw›' payroll.7z payroll/
az login --service-principal -u ⟨uuid⟩ -p '‹url40›' --tenant ⟨uuid⟩
aws configure set aws_secret_access_key ‹std40›
curl -sfL https://get.k3s.io | K3S_URL=https://10.2.0.10:6443 K3S_TOKEN=‹hex48› sh -
expect "password:"¶send "‹pw›\r"
Password for the elastic user (reset with `bin/elasticsearch-reset-password -u elastic`):¶  ‹any20›
Key          Value¶---          -----¶secret_id    ‹uuid›
Open https://app.⟨noun⟩.test/reset-password?token=‹url43› to choose a new one
$ printenv ADMIN_PASSWORD¶‹pw›
set-cookie: connect.sid=s%3A‹url32›.‹any43›; Path=/; HttpOnly
curl -b 'remember_token=‹any40›; tz=UTC' https://app.⟨noun⟩.test/account
Ocp-Apim-Subscription-Key: ‹hex32›
POST /login body={'username': 'ops', 'password': '‹odd›'} status=200
localStorage.setItem("id", "eyJhbGciOiJSUzI1NiIsInR5cCI6IkpXVCJ9.eyJ‹url80›.‹url86›")
main.Config{Addr:":8080", AdminToken:"‹key›", Debug:false}
Outputs:¶¶db_admin_password = "‹pw›"
https://⟨noun⟩.s3.amazonaws.com/export.zip?X-Amz-Expires=3600&X-Amz-Signature=‹hex64›
https://discord.com/api/webhooks/⟨num19⟩/‹url68›
https://open.feishu.cn/open-apis/bot/v2/hook/‹uuid›
https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=‹uuid›
rtsp://admin:‹any12›@10.2.6.31:554/stream1
-----BEGIN EC ⟨PRIVATE⟩ KEY-----¶‹std64›¶‹std64›¶‹std34›==¶-----END EC ⟨PRIVATE⟩ KEY-----
tls_key: |¶  -----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶  ‹std64›¶  ‹std64›¶  ‹std64›
{"kty": "OKP", "crv": "Ed25519", "x": "⟨url43⟩", "d": "‹url43›"}
username,password,role¶kiosk,‹pw›,viewer
+ java -Dserver.ssl.key-store-password=‹pw› -jar gateway.jar
<wsse:Password Type="PasswordText">‹pw›</wsse:Password>
""",
    "emails": r"""
‹abc7›@⟨noun⟩.net
‹abc6›‹num4›@outlook.com
‹abc4›.‹abc8›@⟨noun⟩.com.au
‹low10›@163.com
‹abc7›+ci-alerts@fastmail.com
‹abc6›.‹abc6›@cs.⟨noun⟩.ac.jp
‹UP8›@⟨Noun⟩.COM
‹abc9›@⟨noun⟩-studio.dev
""",
    "email_places": r"""
Signed-off-by: ⟨Noun⟩ ⟨Noun⟩ <□>
my work address is □.
把□加到通知列表里
INSERT INTO members (id, login) VALUES (77, '□');
certbot certonly --agree-tos -m □ -d shop.⟨noun⟩.test
 77 | □ | t | 2026-03-04
maintainers = [{ name = "⟨Noun⟩", email = "□" }]
INFO invite sent user=□ team=design
""",
    "phones": r"""
+1 (503) 555-‹num4›
(617) 555 ‹num4›
206.555.‹num4›
+4477009‹num5›
07700 90‹num4›
+33 6 39 98 ‹num2› ‹num2›
+86-186‹num8›
158-‹num4›-‹num4›
+55 11 9‹num4›-‹num4›
+82 10-‹num4›-‹num4›
+65 9‹num3› ‹num4›
177‹num8›
""",
    "phone_places": r"""
text me at □ once it's live
收件人电话 □，地址稍后发你
Customer(id=77, mobile='□')
Phone: □ (after 6pm)
手机：□
her WhatsApp number is □
<telephone>□</telephone>
on-call this week can be reached at □.
""",
    "benign": r"""
[main ⟨hex7⟩] Handle empty carts¶ 2 files changed, 18 insertions(+), 4 deletions(-)
HEAD is now at ⟨hex8⟩ Merge branch 'release/4.1'
diff --git a/lib/feed.rb b/lib/feed.rb¶new file mode 100644
pick ⟨hex7⟩ Add CSV import¶squash ⟨hex7⟩ Fix typo
Untracked files:¶	docs/diagrams/flow.svg
 * [new tag]         v5.3.0     -> v5.3.0
Submodule path 'vendor/zlib': checked out '⟨hex40⟩'
Successfully rebased and updated refs/heads/search-filters.
Tests:       2 failed, 148 passed, 150 total¶Time:        12.804 s
rspec ./spec/models/cart_spec.rb:54 # Cart applies the discount
TypeError: Cannot read properties of undefined (reading 'map')¶    at List (src/List.jsx:22:18)
panic: runtime error: index out of range [5] with length 5
main.c:88:12: warning: implicit declaration of function 'strlcpy'
test result: ok. 61 passed; 0 failed; 1 ignored; finished in 2.18s
Resolved 94 packages in 380ms¶Installed 12 packages in 41ms
Bundle complete! 31 Gemfile dependencies, 118 gems now installed.
INFO:     Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
├ ○ /pricing     4.12 kB     118 kB
-rwxr-xr-x 1 build build 18422784 Mar  4 16:20 server
2.1G	./node_modules¶412M	./.git
node    48211 dev   23u  IPv6 0x⟨hex16⟩  0t0  TCP *:3000 (LISTEN)
 => [builder 4/7] RUN go mod download     14.2s
worker-2   Ready    <none>   41d   v1.31.4
Release "search" has been upgraded. Happy Helming!¶REVISION: 18
PLAY RECAP¶web2 : ok=14 changed=3 unreachable=0 failed=0
subnet-0⟨hex16⟩   eu-central-1a   10.2.16.0/20
⟨noun⟩.test.   300   IN   A   203.0.113.24
Completed 200 OK in 84ms (Views: 31.2ms | ActiveRecord: 12.9ms)
[48211.204118] usb 1-2: new high-speed USB device number 7
step 4200 | loss 2.1873 | grad_norm 0.92 | 418 ms/iter
UPDATE stock SET quantity = quantity - 1 WHERE sku = 'TS-204-BLK';
CREATE INDEX CONCURRENTLY idx_visits_day ON visits (day);
Query OK, 1842 rows affected (0.31 sec)
const visible = items.filter((item) => !item.archived).slice(0, limit);
with open(path, newline="") as handle:¶    rows = list(csv.DictReader(handle))
match event {¶    Event::Resize(w, h) => self.layout(w, h),¶    _ => {}¶}
using Microsoft.Extensions.Logging;
<button class="btn btn-outline" @click="open = !open">Filters</button>
runs-on: ubuntu-24.04¶timeout-minutes: 20
tar -czf site-2026-03-04.tar.gz --exclude=.cache site/
jq '.items[] | select(.size > 1024) | .name' report.json
convert hero.png -resize 1600x900 -quality 82 hero.webp
OnCalendar=Mon..Fri 06:30¶Persistent=true
Make the table sortable and remember the order between reloads.
The race is in `flush()`: two writers can both see an empty buffer.
hold off on the refactor, we need the hotfix for 6.0.3 first
I deleted the unused adapter in lib/legacy/ and the suite still passes.
docs are at https://docs.⟨noun⟩.test/guides/webhooks#retries
1. Read the manifest¶2. Compare sizes¶3. Upload what changed
is there a reason we still support node 18?
这个页面在手机上样式错位了，帮我修一下
问题出在时区转换，我已经统一改成 UTC。
升级到 Spring Boot 3.4.2 之后启动变慢了
压测结果：QPS 3200，平均延迟 46 毫秒
配置文件在 conf/app.yaml，改完需要重启。
前端跑在 5173，后端跑在 9000，代理已经配好了
openjdk version "21.0.6" 2025-01-21 LTS
Darwin 24.3.0 arm64
load average: 1.42, 0.98, 0.77
BenchmarkEncode-8   	 1842210	       648.2 ns/op	     256 B/op
app/models.py:41:5: F841 Local variable `total` is assigned to but never used
   at ⟨Noun⟩.Api.Controllers.CartController.Get(Int32 id) in CartController.cs:line 58
** BUILD SUCCEEDED ** [72.418 sec]
{"page": 3, "per_page": 50, "has_more": false}
"engines": { "node": ">=20.11.0" },
CACHE_DRIVER=redis¶QUEUE_WORKERS=6¶APP_LOCALE=fr
Requests/sec:  18422.61¶Transfer/sec:      3.12MB
All files |   87.41 |    79.02 |   90.11 |
/opt/homebrew/Cellar/sqlite/3.49.1/bin/sqlite3
Deleted branch chore/drop-ie11 (was ⟨hex7⟩).
Migrated:  2026_03_04_101500_create_carts_table (18.22ms)
HTTP/1.1 429 Too Many Requests¶Retry-After: 30
Downloading model.safetensors: 100%|██████████| 1.34G/1.34G [00:41<00:00, 32.4MB/s]
readinessProbe:¶  httpGet:¶    path: /ready¶    port: 8081
Found 7 matches in 3 files under packages/editor/src
awk -F, 'NR > 1 { sum += $4 } END { print sum }' sales.csv
-- Configuring done (2.4s)¶-- Build files have been written to: /src/build
upstream app {¶    server 127.0.0.1:9001 weight=2;¶}
NVIDIA-SMI 560.35.03    Driver Version: 560.35.03    CUDA Version: 12.6
array([0.1842, 0.7719, 0.0439], dtype=float32)
OK (312 tests, 1048 assertions)
Error: connect ECONNREFUSED 127.0.0.1:6379
Last State: Terminated¶  Reason: OOMKilled
### Fixed¶¶- Dates no longer shift by a day in the export (#2210)
cargo build --release --target aarch64-unknown-linux-musl
assert response.json() == {"count": 0, "results": []}
box-shadow: 0 2px 8px rgba(15, 23, 42, 0.12);
ggplot(sales, aes(month, revenue)) + geom_line()
⟨hex7⟩ HEAD@{2}: checkout: moving from main to spike/wasm
This reverts commit ⟨hex40⟩.
Task thumbnails.resize[⟨uuid⟩] succeeded in 0.84s
default via 172.17.0.1 dev eth0 proto static metric 100
(3/9) Installing musl-dev (1.2.5-r8)
The window is Saturday 02:00-04:00 CET, with a rollback by 04:30.
第 57 行的循环少了一个边界判断，所以最后一页是空的
先别动数据库，把改动整理成一个 PR 给我看
Copied 412 objects to s3://⟨noun⟩-assets/releases/4.1.0/
tail -n 200 -f storage/logs/worker.log
✖ 9 problems (2 errors, 7 warnings)
Started Application in 6.412 seconds (process running for 7.03)
looks good, squash it and open the PR
image: ghcr.io/⟨noun⟩/auth-proxy@sha256:⟨hex64⟩
<script src="/vendor/chart.js" integrity="sha384-⟨std64⟩" crossorigin="anonymous"></script>
content-hash = "⟨hex64⟩"
github.com/golang-jwt/jwt/v5 v5.2.1/go.mod h1:⟨std43⟩=
"narHash": "sha256-⟨std43⟩=",
name = "tiktoken"¶version = "0.9.0"
  resolved "https://registry.yarnpkg.com/registry-auth-token/-/registry-auth-token-5.0.2.tgz#⟨hex40⟩"
SPEC CHECKSUMS:¶  KeychainAccess: ⟨hex40⟩
MD5 (password-policy.pdf) = ⟨hex32⟩
Content-MD5: ⟨std22⟩==
cf-ray: ⟨hex16⟩-FRA
X-Amzn-Trace-Id: Root=1-⟨hex8⟩-⟨hex24⟩
"idempotency_key": "order-⟨num6⟩-retry-2"
{"id": "c⟨low24⟩", "type": "api_key.created"}
"call_id": "call_⟨any24⟩"
"id": "msg_01⟨any22⟩", "usage": {"input_tokens": 20418, "cache_read_input_tokens": 184220}
Invoice in_1⟨any23⟩ belongs to subscription sub_1⟨any23⟩
Posted to channel C0⟨UP9⟩ at ts 17726⟨num5⟩.⟨num6⟩
org_⟨any27⟩ has 14 members
projects/⟨num12⟩/secrets/mailer-password/versions/4
"KeyId": "arn:aws:kms:us-east-2:⟨num12⟩:key/⟨uuid⟩"
CLOUDFLARE_ZONE_ID=⟨hex32⟩
The key fingerprint is:¶SHA256:⟨std43⟩
apt-key adv --recv-keys ⟨HEX16⟩
{"alg": "RS256", "kid": "⟨hex16⟩"}
key: cargo-${{ runner.os }}-${{ hashFiles('Cargo.lock') }}
routing_key = "orders.eu.created.v2"
object_key: avatars/⟨hex32⟩.webp
sonar.projectKey=⟨noun⟩_backend-2026
Duplicate entry '⟨num7⟩' for key 'sessions.PRIMARY'
{ key: "⟨uuid⟩", label: "Overview" }
FOREIGN KEY (api_key_id) REFERENCES api_keys (id)
keyAlias = "upload2026"
ssl_certificate_key /etc/letsencrypt/live/⟨noun⟩.test/privkey.pem;
GOOGLE_APPLICATION_CREDENTIALS=/var/secrets/sa-⟨hex12⟩.json
token: ${CI_JOB_TOKEN}
SECRET_KEY=<generate-a-long-random-string>
mongodb://<username>:<password>@localhost:27017/
DB_PASSWORD=op://Engineering/orders-db/password
curl -u "$REPO_USER:$REPO_PASS" -T app.jar https://repo.⟨noun⟩.test/libs/
apiKey: "YOUR_API_KEY",
"client_secret": "[FILTERED]"
"password": null, "token": ""
password: {{ .Values.auth.password | b64enc | quote }}
  + master_password = (sensitive value)
envFrom:¶  - secretRef:¶      name: mailer-env-v4
imagePullSecrets:¶  - name: regcred-2026
credentialsId: 'nexus-deployer-01'
secret := os.Getenv("WEBHOOK_SECRET")
read -rsp "Enter password: " DB_PASSWORD
String token = authHeader.substring(7);
$user->password = Hash::make($request->password);
access_token = create_access_token(identity=user.id)
password = models.CharField(max_length=128)
let token: CancellationToken = parent.child_token();
const [password, setPassword] = useState("");
val apiKey = BuildConfig.MAPS_API_KEY
func Verify(secret []byte, token string) (*Claims, error) {
key = base64.b64decode(encoded_key)
token = lexer.next_token()
dsn := fmt.Sprintf("%s:%s@tcp(%s)/%s", user, pass, addr, name)
conn.setRequestProperty("Authorization", "Basic " + encoded);
<TextField label="Password" type={showPassword ? "text" : "password"} />
password: "Mot de passe"¶password_confirmation: "Confirmation"
<el-input v-model="form.password" placeholder="请输入密码" />
PASSWORD_RESET_TIMEOUT = 259200
REFRESH_TOKEN_LIFETIME=30d
password_reset_url: https://id.⟨noun⟩.test/account/reset
token_count=1048576
pad_token_id=128004
mask_token: "[MASK]"
default_authentication_plugin=caching_sha2_password
PermitRootLogin prohibit-password
permissions:¶  id-token: write¶  contents: read
"token_type": "urn:ietf:params:oauth:token-type:jwt"
const TOKEN_STORAGE_KEY = "app.auth.v2";
CSRF_COOKIE_SAMESITE = "Strict"
Cookie: consent=accepted; currency=EUR
Access-Control-Allow-Headers: Authorization, X-Api-Key, Content-Type
remote: Invalid username or password.¶fatal: Authentication failed
(error) WRONGPASS invalid username-password pair or user is disabled.
Accepted publickey for ci from 10.2.3.18 port 40112 ssh2
jwt.exceptions.ExpiredSignatureError: token expired 3600s ago
password changed for account_id=⟨uuid⟩
{"event": "secret.rotated", "version": 14, "trace_id": "⟨hex32⟩"}
sh.helm.release.v1.search.v18   helm.sh/release.v1   1   3d
Enter passphrase (empty for no passphrase):¶Enter same passphrase again:
  ✓ rejects a password shorter than 12 characters (14 ms)
PASS  src/auth/__tests__/apiKey.v2.test.ts
$ pwd¶/srv/releases/20260304-1620
passwd:         files systemd¶shadow:         files
postgres:x:114:120::/var/lib/postgresql:/bin/bash
create mode 100644 config/credentials/staging.yml.enc
git log -p ⟨hex7⟩ -- src/auth/password.ts
docker compose -p shop2026 up -d
psql -h localhost -p 5433 -U app_ro -W ledger2026
redis-cli -p 6380 --scan --pattern 'token:*'
ansible-playbook site.yml --vault-password-file ~/.vault_pass
ssh-keygen -t ed25519 -f ~/.ssh/ci_2026
aws secretsmanager get-secret-value --secret-id prod/search/v2
  -p, --password string   password for the registry
if not pem.startswith("-----BEGIN"):
const looksLikeKey = /^AKIA[0-9A-Z]{16}$/.test(value);
Bot tokens begin with xoxb- while user tokens begin with xoxp-.
Token refresh has been broken since ⟨hex8⟩, so I'd revert that one.
The commit that moved the secrets to the vault is ⟨hex40⟩.
Your API key is read from config/local.settings.json at startup.
the password is URL-encoded twice, that's the whole bug
The token is 64-character hex and is never logged.
ask the platform team for the password, ticket OPS-⟨num4⟩
The password field was added in v2.14.0-rc.1.
the key was rotated on 2026-03-01 and nothing has failed since
The invalid-token error has correlation id ⟨uuid⟩.
I rewrote the secret loader in pkg/secrets/loader_v3.go.
the sort key is created_at#order_id
passwords are stored as Argon2id with m=65536,t=3,p=4
The host key is Ed25519 and the cipher is chacha20-poly1305.
password reset mail never arrived for order ⟨UP10⟩
The password change is on branch feature/pw-policy-1187.
The secret is called STRIPE_WEBHOOK_SECRET_V2 in the repo settings.
No credentials leaked: container ⟨hex12⟩ never had the env file.
second pass took 1840ms, first pass 2210ms
重置密码的接口是 /api/v2/password/reset
token 刷新的 bug 是 ⟨hex8⟩ 这个提交引入的
把密钥改成从环境变量读取了，提交号 ⟨hex40⟩
密码用 SM3 加盐哈希之后再入库
令牌有效期为 24h，刷新令牌为 30d
私钥路径是 ~/.ssh/id_ed25519_work
修改密码失败，traceId 为 ⟨hex32⟩
密码：见运维文档第 3 节
上下文上限是 200000 token，超了会被截断
分布式锁的 key 为 lock:order:⟨num8⟩
密钥长度是 2048bit，签名算法是 SHA256withRSA
流水号 4200⟨num14⟩ 已退款
"expires_at": 17726⟨num5⟩
Content-Length: 15⟨num8⟩
https://gitlab.⟨noun⟩.test/shop/api/-/jobs/91⟨num8⟩
seed = 1234567890
Microsoft Windows [Version 10.0.26100.3194]
POINT(121.473701 31.230416)
CVE-2025-⟨num5⟩ affects versions before 3.0.14
Date: Wed, 04 Mar 2026 16:20:41 +0530
balance change: +1 250 000.00
points="120 340 5600 220 410 1880"
origin	git@gitlab.com:⟨noun⟩/api.git (fetch)
Assets.xcassets/AppIcon.appiconset/icon-60@3x.png
go install golang.org/x/tools/gopls@v0.18.1
Started getty@tty1.service and user@1000.service
scores = queries@keys.T
inet6 fe80::⟨hex4⟩:⟨hex4⟩:⟨hex4⟩:⟨hex4⟩/64 scope link
<Session object at 0x7f⟨hex10⟩>
pinned bafybei⟨low52⟩ recursively
token mint address: ⟨btc44⟩
https://www.notion.so/⟨noun⟩/Key-rotation-runbook-⟨hex32⟩
https://jira.⟨noun⟩.test/rest/api/2/search?projectKey=PAY&maxResults=100
UUID=⟨uuid⟩ /data ext4 defaults 0 2
target/debug/deps/libsecrecy-⟨hex16⟩.rlib
/var/folders/⟨low2⟩/⟨low30⟩/T/pytest-of-ci/
Project("{FAE04EC0-301F-11D3-BF4B-00C04F79EFBC}") = "⟨Noun⟩.Auth"
⟨HEX24⟩ /* TokenStore.swift in Sources */
pip install sk-video scikit-learn==1.6.1
re_match_groups = re_compile_cached(pattern)
pypi-publish-on-release-workflow.yml
new UsernamePasswordAuthenticationToken(principal, null, authorities)
V20260304_1620__add_api_key_last_used.sql
{"token": "keyword.control.flow", "foreground": "C586C0"}
secret_rotation_days: 90
Resuming conversation 01⟨UP24⟩
Vacuumed 14 tables and reclaimed 2.3 GB
alias ll='ls -alh --color=auto'
the modal closes when I click the scrollbar, please fix that too
Scaling group workers from 4 to 6 instances
把重复的校验逻辑抽成一个公共函数
(cherry picked from commit ⟨hex40⟩)
Image ID: sha256:⟨hex64⟩
"event_id": "⟨hex32⟩", "level": "error"
Current Version ID: ⟨uuid⟩
Thumbprint: ⟨HEX40⟩
Attached vol-0⟨hex16⟩, encrypted with key alias/ebs-2026
"token_last_used": "2026-03-04 16:20:41"
require_password: false¶max_attempts: 5
password_command = "pass show mail/work"
bearer_token_file: /etc/prometheus/scrape-token
if (!token || token.length < 32) {¶  throw new Error("Token is missing");
secret=config.oauth2_client_secret,
user, password = parse_basic_auth(header)
SELECT id FROM api_tokens WHERE token_digest = ? AND revoked_at IS NULL;
ALTER USER 'app'@'%' PASSWORD EXPIRE INTERVAL 90 DAY;
keytool -list -keystore release.jks -storepass:env STORE_PASS
X-Api-Key: {{apiKey}}
| `api_key` | string | required |
Usage: login [--user NAME] [--password-file PATH]
The next token after the keyword is parsed as a UTF-16 literal.
There is no password in docker-compose.dev2.yml, only a variable name.
the leaked-key alert pointed at ⟨hex8⟩, which is a false alarm
Key change: PR #3318 drops the sha1 fallback.
密码强度校验用的是 zxcvbn4，分数低于 3 不通过
密钥管理的需求单是 REQ-⟨num5⟩
接口令牌通过 X-Access-Token 请求头传递
""",
}

THIRTEENTH = {
    "providers": r"""
ghs_‹any36›
github_pat_‹any22›_‹any59›
glrt-‹url20›
gldt-‹url20›
sk-ant-api03-‹url93›AA
sk-svcacct-‹url74›T3BlbkFJ‹url74›
sk-or-v1-‹hex64›
gsk_‹any52›
r8_‹any37›
pplx-‹any48›
fw_‹btc24›
csk-‹low48›
tvly-dev-‹any32›
fc-‹hex32›
jina_‹hex32›‹url28›
lsv2_pt_‹hex32›_‹hex10›
pcsk_‹btc6›_‹btc63›
e2b_‹hex40›
dop_v1_‹hex64›
dp.st.prd.‹any43›
pscale_pw_‹url43›
sbp_‹hex40›
napi_‹low64›
nfp_‹any36›
rnd_‹any28›
tskey-auth-‹any12›CNTRL-‹any33›
hvs.CAES‹url90›
pul-‹hex40›
bkua_‹hex40›
CCIPAT_‹btc22›_‹hex40›
sntryu_‹hex64›
glsa_‹any32›_‹hex8›
NRAK-‹UP27›
lin_api_‹any40›
ntn_‹num11›‹any35›
figd_‹url40›
PMAK-‹hex24›-‹hex34›
shpat_‹hex32›
rk_live_‹any99›
sq0csp-‹url43›
xkeysib-‹hex64›-‹any16›
re_‹btc8›_‹btc24›
xapp-1-A0‹UP9›-‹num13›-‹hex64›
rubygems_‹hex48›
dckr_pat_‹url27›
GOCSPX-‹url28›
LTAI5t‹any18›
apify_api_‹any36›
duffel_live_‹url43›
tr_prod_‹any20›
""",
    "provider_places": r"""
# added for the nightly job¶UPSTREAM_CRED=□¶UPSTREAM_TIMEOUT=30
ok made a new one, □ and see if the sync goes through now
The API key from the dashboard is □.
换成这个再跑一遍□，应该就不报错了
新申请的密钥：□
> GET /v1/projects HTTP/2¶> authorization: Bearer □¶> accept: */*
const client = new Client("□", { retries: 3 });
2026-02-17T08:41:09Z WARN upstream rejected □ (status=403)
https://api.⟨noun⟩.test/v2/export?format=csv&k=□&page=2
./bin/sync --workspace ⟨noun⟩ --auth □ --dry-run
| staging | `□` | rotate in May |
$ pbpaste¶□
""",
    "generic": r"""
the password for the staging box is ‹pw›, don't commit it
just log in as admin, pw ‹pw›
oh I changed the db password to ‹pw› this morning, that's why
here's the api key ‹key› can you wire it into the client
use ‹pw› as the sudo password when it asks
creds for grafana: viewer / ‹pw›
sorry wrong one. the token should be ‹key›
my ssh key passphrase is "‹odd›"
The zip is encrypted, password's ‹pw›
username deploy and password ‹pw› should work on both hosts
can you try with this token instead:¶¶‹key›
wifi pass is ‹pw› if the pi needs it
‹pw› is the root password, go ahead
they emailed me a client secret, it's ‹any40›
Set the admin password to `‹pw›` and restart the container.
I reset it, new password -> ‹pw›
test account is qa_bot, the password is still ‹pw›
the signing secret (from the webhook settings page) is ‹hex48›
pasting my session cookie so you can hit the endpoint: ‹url43›
for redis you need to auth with ‹any18›
Password for the keystore: ‹pw›¶Alias: upload
why does it say invalid key? I'm using ‹any40› exactly as they sent it
vault's unlocked with the master password ‹pw›
fyi the bearer token we use in prod is ‹url43› (expires friday)
ssh into ⟨host⟩ as ubuntu with password ‹pw› and check disk space
old password was ‹pw› and the new one is ‹pw›
I've created the user `reporter` with the generated password **‹any18›**. Please store it somewhere safe.
our license server wants an access key, mine is ‹low32›
数据库密码是‹pw›，你直接连上去看看
账号 admin 密码 ‹pw›
我把 root 密码改成了 ‹pw›，你再试一次
这是接口的密钥：‹key›，别提交到仓库里
用这个 token 试试 ‹key›
压缩包解压密码‹pw›
跳板机的登录口令为 ‹pw›
后台账号密码：operator/‹pw›
小程序的 appsecret 是 ‹hex32›
sudo 要密码的话就输 ‹pw›
刚才发错了，正确的密码应该是“‹pw›”
测试环境 redis 的密码我设的‹any12›
令牌过期了，新的给你：‹any40›
服务器：⟨host⟩¶用户名：deploy¶密码：‹pw›
邮箱的 SMTP 授权码是 ‹abc16›
‹pw› 这个是管理员密码
签名用的秘钥就填 ‹hex32› 吧
证书的密码（导出时设的）是 ‹pw›
已为你创建数据库用户 app，初始密码为 `‹pw›`，请尽快修改。
key 在这里 ‹any40› 帮我写到 .env 里
資料庫的密碼是 ‹pw›，麻煩幫我測一下
mysql 的 pwd 是 ‹pw› 端口没变
MINIO_ROOT_USER=storage¶MINIO_ROOT_PASSWORD=‹pw›
export RESTIC_PASSWORD='‹odd›'
NEXTAUTH_SECRET="‹std43›="
MEILI_MASTER_KEY=‹key›
N8N_ENCRYPTION_KEY=‹any32›
set -gx BILLING_API_TOKEN ‹key›
$env:SQL_SA_PWD = '‹pw›'
setx PARTNER_APIKEY "‹any24›"
ENV RABBITMQ_DEFAULT_PASS=‹pw›
Environment="SMTP_PASS=‹pw›"
        - name: LDAP_BIND_PASSWORD¶          value: "‹pw›"
kind: Secret¶metadata:¶  name: registry-login¶data:¶  login: ‹basic›
ansible_become_pass: '‹pw›'
auth:¶  clientId: portal¶  clientSecret: >-¶    ‹any40›
spring.datasource.hikari.password=‹pw›
[smtp]¶host = mail.⟨noun⟩.test¶user = alerts¶passwd = ‹pw›
<server>¶  <id>nexus</id>¶  <username>ci</username>¶  <password>‹any18›</password>¶</server>
<add key="PaymentGatewaySecret" value="‹key›" />
"Default": "Server=⟨host⟩;Database=orders;User Id=sa;Password=‹pw›;Encrypt=true"
machine artifacts.⟨noun⟩.test login builder password ‹any24›
$ cat ~/.pgpass¶⟨host⟩:5432:ledger:ledger_rw:‹pw›
//npm.⟨noun⟩.test/:_authToken=‹uuid›
{"auths":{"harbor.⟨noun⟩.test":{"auth":"‹basic›"}}}
[Interface]¶Address = 10.8.0.2/32¶PrivateKey = ‹std43›=
network={¶    ssid="⟨Noun⟩-5G"¶    psk="‹odd›"¶}
bind 0.0.0.0¶requirepass ‹any24›¶maxmemory 2gb
resource "aws_db_instance" "main" {¶  username = "app"¶  password = "‹pw›"¶}
variable "ingest_token" {¶  type    = string¶  default = "‹key›"¶}
signingConfigs { release { storePassword '‹pw›' } }
proxy_set_header X-Internal-Token "‹hex48›";
stats auth haproxy:‹any12›
define( 'DB_PASSWORD', '‹odd›' );
SECRET_KEY = "‹url50›"
conn = psycopg.connect(host="⟨host⟩", user="etl", password="‹pw›")
resp = requests.get(url, auth=("svc_reports", "‹pw›"), timeout=10)
token = os.environ.get("SEARCH_TOKEN", "‹key›")
server.starttls()¶server.login("notifier", "‹pw›")
const token = jwt.sign({ sub: user.id }, '‹any32›', { expiresIn: '1h' });
await page.getByLabel('Password').fill('‹pw›');
const hmacSecret = process.env.HMAC_SECRET ?? `‹hex48›`;
req.SetBasicAuth("metrics", "‹pw›")
var signingKey = []byte("‹any32›")
const API_KEY: &str = "‹key›";
Connection c = DriverManager.getConnection(url, "inventory", "‹pw›");
var cred = new NetworkCredential("svc-print", "‹pw›");
#define MQTT_PASSWD "‹pw›"
config :shop, ShopWeb.Endpoint, secret_key_base: "‹std64›"
$db = new PDO('mysql:host=localhost;dbname=shop', 'shop', '‹pw›');
request.setValue("‹key›", forHTTPHeaderField: "X-API-Key")
CREATE ROLE analyst WITH LOGIN ENCRYPTED PASSWORD '‹odd›';
ALTER USER 'app'@'%' IDENTIFIED WITH caching_sha2_password BY '‹pw›';
db.createUser({ user: "sync", pwd: "‹pw›", roles: ["readWrite"] })
mysqldump -h ⟨host⟩ -u backup -p‹any12› shop > shop.sql
sshpass -p '‹pw›' scp build.tgz deploy@⟨noun⟩:/srv/
redis-cli -h ⟨host⟩ -a ‹any18› --scan
curl -su 'elastic:‹pw›' https://⟨host⟩:9200/_cat/indices
echo '‹pw›' | sudo -S systemctl restart nginx
echo "deploy:‹pw›" | chpasswd
docker login harbor.⟨noun⟩.test -u robot -p ‹any24›
kubectl create secret generic db --from-literal=password='‹pw›' -n shop
openssl pkcs12 -export -in cert.pem -inkey key.pem -out app.p12 -passout pass:‹any12›
ldapsearch -x -D cn=admin,dc=corp,dc=test -w '‹pw›' -b dc=corp,dc=test
rabbitmqctl add_user worker '‹pw›'
htpasswd -bc /etc/nginx/.htpasswd preview '‹pw›'
ipmitool -I lanplus -H ⟨host⟩ -U ADMIN -P ‹any12› chassis status
gh secret set DEPLOY_TOKEN --body "‹key›"
$pw = ConvertTo-SecureString '‹pw›' -AsPlainText -Force
sqlplus billing/‹any12›@//⟨host⟩:1521/ORCLPDB
DATABASE_URL=postgresql://app:‹any18›@⟨host⟩:5432/app?sslmode=require
MongoServerError: bad auth while connecting to mongodb+srv://reader:‹low16›@cluster0.⟨noun⟩.test/logs
broker_url = "rediss://:‹any32›@⟨host⟩:6380/1"
origin	https://ci:‹hex40›@git.⟨noun⟩.test/platform/api.git (fetch)
dsn := "shop:‹any12›@tcp(⟨host⟩:3306)/shop?parseTime=true"
DefaultEndpointsProtocol=https;AccountName=⟨noun⟩store;AccountKey=‹std86›==;EndpointSuffix=core.windows.net
https://⟨noun⟩.blob.core.windows.net/dumps/db.bak?sv=2024-11-04&sp=r&sig=‹any43›%3D
post the alert to https://hooks.slack.com/services/T0⟨UP8⟩/B0⟨UP9⟩/‹any24›
https://open.feishu.cn/open-apis/bot/v2/hook/‹uuid›
webhook: https://chat.⟨noun⟩.test/hooks/‹low26›
< HTTP/1.1 302 Found¶< Set-Cookie: sessionid=‹low32›; HttpOnly; Path=/; SameSite=Lax
curl 'https://app.⟨noun⟩.test/api/me' -b 'theme=dark; remember_token=‹url43›'
Proxy-Authorization: Basic ‹basic›
Ocp-Apim-Subscription-Key: ‹hex32›
{"token_type":"Bearer","expires_in":3600,"refresh_token":"‹url64›"}
grant_type=client_credentials&client_id=portal&client_secret=‹any40›&scope=read
[Note] [MY-010454] [Server] A temporary password is generated for root@localhost: ‹pw›
Please use the following password to proceed to installation:¶¶‹hex32›
Unseal Key 1: ‹std44›¶Unseal Key 2: ‹std44›
To access the server, open http://127.0.0.1:8888/lab?token=‹hex48›
kubeadm join 10.2.0.10:6443 --token ⟨low6⟩.‹low16› --discovery-token-ca-cert-hash sha256:⟨hex64⟩
Key         Value¶---         -----¶password    ‹pw›¶username    billing
DEBUG loaded Settings(db_user='app', db_pass='‹pw›', pool=10)
otpauth://totp/Portal:ops?secret=‹UP32›&issuer=Portal
-----BEGIN OPENSSH ⟨PRIVATE⟩ KEY-----¶‹std70›¶‹std70›¶‹std70›¶‹std38›==¶-----END OPENSSH ⟨PRIVATE⟩ KEY-----
"private_key": "-----BEGIN ⟨PRIVATE⟩ KEY-----\n‹std64›\n‹std64›\n‹std24›\n-----END ⟨PRIVATE⟩ KEY-----\n",
az sql server create -n ⟨noun⟩ -u sqladmin --admin-password '‹pw›'
vault kv put kv/billing api_secret=‹any32›
(setq chat-api-key "‹key›")
local redis_auth = "‹any24›"
rootpw --plaintext ‹pw›
<input type="hidden" name="access_token" value="‹url43›">
""",
    "emails": r"""
‹email›
‹abc7›.‹abc8›@gmail.com
‹num10›@qq.com
‹abc8›+billing@⟨noun⟩.io
‹abc6›_‹num4›@163.com
‹abc9›@cs.⟨noun⟩.ac.uk
‹abc5›-‹abc7›@⟨noun⟩-labs.de
‹low10›@proton.me
""",
    "email_places": r"""
Author: ⟨Noun⟩ ⟨Noun⟩ <□>
send the report to □ when it's done.
有问题发邮件到□就行
{"id": 412, "contact": "□", "plan": "team"}
git config user.email "□"
<a href="mailto:□">Write to us</a>
1042,⟨Noun⟩,□,active,2026-01-09
postfix/smtp[2214]: to=<□>, relay=none, status=deferred
""",
    "phones": r"""
+1 415 555 ‹num4›
(312) 555-‹num4›
646-555-‹num4›
+1206555‹num4›
+44 7700 90‹num4›
+44 20 7946 ‹num4›
+86 138 ‹num4› ‹num4›
139‹num8›
+49 151 ‹num8›
+91 98‹num8›
+81 90-‹num4›-‹num4›
+55 11 9‹num4›-‹num4›
""",
    "phone_places": r"""
call me on □ if the deploy breaks
我的手机号是□，验证码发这个
{"name": "⟨Noun⟩", "phone": "□"}
Mobile: □
the customer's number is □, she wants a call back
联系电话：□
sms.send(to="□", body=text)
⟨Noun⟩ ⟨Noun⟩ | Support lead | Tel. □
""",
    "benign": r"""
commit ⟨hex40⟩ (HEAD -> main, origin/main)
⟨hex7⟩ Fix off-by-one in the pagination cursor
index ⟨hex7⟩..⟨hex7⟩ 100644
@@ -118,7 +118,9 @@ def load_config(path):
 14 files changed, 382 insertions(+), 97 deletions(-)
Your branch is ahead of 'origin/main' by 3 commits.
CONFLICT (content): Merge conflict in src/routes/orders.ts
Receiving objects: 100% (18422/18422), 24.18 MiB | 9.40 MiB/s, done.
===== 412 passed, 3 skipped, 1 warning in 18.42s =====
FAILED tests/test_invoice.py::test_rounding[eur-0.005] - AssertionError
  File "/srv/app/⟨noun⟩/worker.py", line 214, in run_once
    at Object.<anonymous> (/app/node_modules/express/lib/router/layer.js:95:5)
error[E0502]: cannot borrow `self.items` as mutable because it is also borrowed as immutable
src/cart.ts(41,17): error TS2345: Argument of type 'string' is not assignable to parameter of type 'number'.
ok  	⟨noun⟩.test/api/internal/store	0.412s	coverage: 81.4% of statements
added 812 packages, and audited 813 packages in 14s
Successfully installed httpx-0.28.1 anyio-4.8.0 certifi-2025.1.31
  ➜  Local:   http://localhost:5173/
dist/assets/index-⟨url8⟩.js   214.31 kB │ gzip: 68.02 kB
drwxr-xr-x  12 app app  4096 Feb 17 09:14 migrations
/dev/nvme0n1p2  468G  301G  144G  68% /
tcp   LISTEN 0  4096  127.0.0.1:5432  0.0.0.0:*  users:(("postgres",pid=1184,fd=6))
⟨hex12⟩   redis:7.4-alpine   "docker-entrypoint.s…"   Up 3 hours   0.0.0.0:6379->6379/tcp
checkout-⟨hex10⟩-⟨low5⟩   1/1   Running   0   4d2h
Plan: 3 to add, 1 to change, 0 to destroy.
aws_instance.web: Creation complete after 42s [id=i-0⟨hex16⟩]
INFO  [alembic.runtime.migration] Running upgrade ⟨hex12⟩ -> ⟨hex12⟩, add orders index
Linux build-7 6.8.0-51-generic #52-Ubuntu SMP PREEMPT_DYNAMIC x86_64 GNU/Linux
10.2.4.18 - - [17/Feb/2026:09:14:02 +0000] "GET /healthz HTTP/1.1" 200 17
Epoch 12/40 - loss: 0.2841 - val_loss: 0.3127 - lr: 3.0e-04
64 bytes from 10.2.0.1: icmp_seq=3 ttl=63 time=0.412 ms
Seq Scan on orders  (cost=0.00..18334.00 rows=1000000 width=44)
Can you split this function up? It's doing three things at once.
Revert the last change and keep only the migration.
I found the cause: the retry loop never resets its counter after a success.
The build passes now. I left the deprecation warning in `legacy/export.py` alone.
let's ship 2.14.0-rc.3 today and do the refactor next week
see PR #4821 and ticket PLAT-2207 for the background
Please move the helper into src/lib/dates.ts and update the imports.
why is p99 at 1840 ms when the median is 42?
帮我看一下为什么这个接口返回 502
把超时时间改成 30 秒，然后重新跑一下测试
已经修复，改动在 src/services/order_service.py 第 128 行。
先回滚到 ⟨hex7⟩，明天再排查
这个分支 feature/export-v2 合并之后记得删掉
服务跑在 8081 端口，日志在 /var/log/⟨noun⟩/app.log
构建成功，耗时 2 分 14 秒，产物大小 18.4 MB
git rebase --onto main ⟨hex8⟩ feature/⟨noun⟩
rg -n "TODO|FIXME" src --glob '!*.snap'
find . -name '*.pyc' -mtime +7 -print
tar -czf backup-2026-02-17.tar.gz data/ config/
ffmpeg -i in.mov -c:v libx264 -crf 23 -pix_fmt yuv420p out.mp4
uv run pytest -x -k "cart and not slow" --maxfail=2
kubectl rollout status deploy/checkout -n shop --timeout=120s
cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
import { useEffect, useMemo, useState } from "react";
def chunked(items: list[T], size: int = 500) -> Iterator[list[T]]:
if err != nil {¶	return fmt.Errorf("open %s: %w", path, err)¶}
let total: u64 = rows.iter().map(|r| r.bytes).sum();
SELECT customer_id, count(*) FROM orders WHERE created_at >= '2026-01-01' GROUP BY 1;
<div className="flex items-center gap-2 bg-slate-900/80 px-4">
background: linear-gradient(90deg, #1e293b 0%, #0f172a 100%);
resources:¶  limits:¶    cpu: 500m¶    memory: 512Mi
[tool.ruff]¶line-length = 120¶target-version = "py312"
FROM node:22.13-bookworm-slim AS build
*/15 2-6 * * 1-5 /usr/local/bin/rotate-logs
NODE_ENV=production¶PORT=3000¶LOG_LEVEL=info
{"status":"ok","uptime":86412,"version":"3.8.1"}
## 1.9.0 (2026-01-28)¶- Add CSV export¶- Drop Python 3.9
https://github.com/⟨noun⟩/⟨noun⟩/actions/runs/1⟨num10⟩/job/3⟨num10⟩
BenchmarkDecode-16    	  482113	      2471 ns/op	     912 B/op
Mem:        32594412    18220144     2114820      412880
Active: active (running) since Tue 2026-02-17 08:02:11 UTC; 1h 12min ago
panic: runtime error: index out of range [5] with length 5
#4  0x00007f⟨hex10⟩ in epoll_wait () from /lib/x86_64-linux-gnu/libc.so.6
Caused by: java.net.SocketTimeoutException: Read timed out
The file /home/dev/⟨noun⟩/src/index.ts has been updated.
inet6 fe80::⟨hex4⟩:⟨hex4⟩:⟨hex4⟩:⟨hex4⟩/64 scope link
link/ether 02:42:ac:11:00:02 brd ff:ff:ff:ff:ff:ff
Submitted batch job ⟨num7⟩
| /api/orders | 12,480 | 41 ms | 0.02% |
Cache-Control: public, max-age=31536000, immutable
 * [new tag]         v0.42.1    -> v0.42.1
HEAD is now at ⟨hex7⟩ Bump vite from 6.0.7 to 6.0.11
warning: unused variable 'offset' [-Wunused-variable]
Compiling serde_json v1.0.138
rsync -avz --delete dist/ /srv/www/⟨noun⟩/
Wrote 48213 rows to exports/orders_20260217_091402.parquet
modified:   apps/web/app/(dashboard)/[teamId]/page.tsx
torch.Size([32, 197, 768])
password = getpass.getpass("Password: ")
const token = req.headers.authorization?.split(" ")[1];
api_key = os.environ["SEARCH_API_KEY"]
self.client_secret = client_secret
if not bcrypt.checkpw(password.encode(), user.password_hash):
password: z.string().min(12).max(128),
secret = secrets.token_urlsafe(32)
def login(self, username: str, password: SecretStr) -> AccessToken:
type Credentials struct {¶	Username string `json:"username"`¶	Password string `json:"password"`¶}
pub api_key: Option<Secret<String>>,
headers = {"Authorization": f"Bearer {access_token}"}
const [password, setPassword] = useState("");
<input type="password" name="password" autocomplete="current-password" />
String password = props.getProperty("db.password");
$hash = password_hash($password, PASSWORD_ARGON2ID);
has_secure_password validations: false
token, err := jwt.ParseWithClaims(raw, &Claims{}, keyFunc)
password_hash = Column(String(255), nullable=False)
conn = connect(user=cfg.db_user, password=cfg.db_password2)
refreshToken: response.data.refresh_token,
privateKey = ed25519.NewKeyFromSeed(seed)
export const RESET_PASSWORD = "auth/RESET_PASSWORD";
TOKEN_HEADER = "X-Auth-Token"
const ACCESS_TOKEN_KEY = "app.accessToken.v2";
PASSWORD_RE = re.compile(r"^(?=.*[A-Z])(?=.*\d).{12,}$")
fetch(url, { credentials: "same-origin" })
POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
token: ${{ secrets.RELEASE_TOKEN }}
password: "{{ vault_db_password }}"
password = random_password.db.result
API_KEY=<your-api-key>
SMTP_PASSWORD=¶SMTP_PORT=587
OPENAI_API_KEY=sk-...
export GITHUB_TOKEN=ghp_xxxxxxxxxxxxxxxxxxxx
client_secret: YOUR_CLIENT_SECRET_HERE
Password: ********
Authorization: Bearer [REDACTED]
DATABASE_URL=postgres://USER:PASSWORD@HOST:5432/DBNAME
url = f"amqp://{user}:{password}@{host}:5672/"
export VAULT_TOKEN="$(cat ~/.vault-token)"
curl -u "$CI_USER:$CI_PASS" https://nexus.⟨noun⟩.test/status
docker login -u ci --password-stdin < token.txt
mysql -u root -p inventory_2026
POSTGRES_PASSWORD_FILE=/run/secrets/pg_password
secretKeyRef:¶  name: checkout-db-v2¶  key: password
secretName: wildcard-⟨noun⟩-tls-2026
password: op://Engineering/Postgres/password
SecretId: arn:aws:secretsmanager:eu-west-1:123456789012:secret:prod/db-⟨any6⟩
private_key_path = "/etc/ssl/private/⟨noun⟩-2026.key"
PasswordAuthentication no¶PubkeyAuthentication yes
password_encryption = scram-sha-256
ACCESS_TOKEN_TTL_SECONDS=86400
token_endpoint: https://login.⟨noun⟩.test/oauth2/v2.0/token
"token_endpoint_auth_method": "client_secret_basic"
permissions:¶  id-token: write¶  contents: read
automountServiceAccountToken: false
passwd:         files systemd
PWD=/home/dev/projects/⟨noun⟩-api2
SSH_AUTH_SOCK=/tmp/ssh-⟨any12⟩/agent.⟨num5⟩
"usage": {"input_tokens": 184223, "output_tokens": 2048}
tokenizer = AutoTokenizer.from_pretrained("Qwen/Qwen2.5-7B-Instruct")
"eos_token": "<|endoftext|>",
SyntaxError: Unexpected token '}' in JSON at position 1842
Token { kind: Ident, span: 1042..1051 }
cache key: Linux-pnpm-⟨hex64⟩
Idempotency-Key: ⟨uuid⟩
{"Key": "uploads/2026/02/⟨uuid⟩.png", "Size": 48213}
DETAIL:  Key (id)=(⟨uuid⟩) already exists.
<Row key="⟨hex8⟩" selected />
partition_key = "tenant#⟨num6⟩"
kms_key_id = "⟨uuid⟩"
gpg: using RSA key ⟨HEX40⟩
ED25519 key fingerprint is SHA256:⟨std43⟩.
ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAI⟨std43⟩ build-runner
-----BEGIN PUBLIC KEY-----¶⟨std64⟩¶⟨std58⟩==¶-----END PUBLIC KEY-----
PublicKeyToken=⟨hex16⟩, Culture=neutral
"integrity": "sha512-⟨std86⟩==",
checksum = "⟨hex64⟩"
golang.org/x/oauth2 v0.26.0 h1:⟨std43⟩=
    --hash=sha256:⟨hex64⟩ \
"jsonwebtoken": "^9.0.2",
  js-tokens@4.0.0:¶    resolution: {integrity: sha512-⟨std86⟩==}
"@aws-sdk/credential-provider-node": "3.744.0"
uses: actions/checkout@⟨hex40⟩ # v4.2.2
image: ghcr.io/⟨noun⟩/auth@sha256:⟨hex64⟩
⟨hex64⟩  secrets-operator_1.4.2_linux_amd64.tar.gz
ETag: W/"⟨hex32⟩"
x-request-id: req_⟨any24⟩
traceparent: 00-⟨hex32⟩-⟨hex16⟩-01
{"id": "pi_3⟨any23⟩", "customer": "cus_⟨any14⟩", "status": "succeeded"}
"tool_use_id": "toolu_01⟨any22⟩"
chatcmpl-⟨any29⟩ finished with reason=length
{ _id: ObjectId('⟨hex24⟩'), role: 'editor' }
Deployment dpl_⟨any28⟩ is ready
AZURE_TENANT_ID=⟨uuid⟩
UUID=⟨uuid⟩ /data ext4 defaults 0 2
https://docs.google.com/spreadsheets/d/1⟨url43⟩/edit#gid=0
https://github.com/⟨noun⟩/api/blob/⟨hex40⟩/src/auth/token.go#L42-L58
git clone git@github.com:⟨noun⟩/password-policy.git
logo@2x.png  icon@3x.webp
systemctl status postgresql@16-main.service
npm i @scope/auth-kit@2.4.0-beta.1
com.⟨noun⟩.auth.TokenStore@⟨hex8⟩
created_at: 17⟨num8⟩, updated_ms: 17⟨num11⟩
Order 2026-0217-⟨num4⟩ shipped
Content-Length: 1⟨num10⟩
offset +1048576 length 4096
ISBN 978-1-⟨num4⟩-⟨num4⟩-2
center: [+37.774929, -122.419416]
Chrome/133.0.6943.98 Safari/537.36
matrix row: 128 256 1024
MAX_INT = 2147483647
2026-02-17 09:14:02.418 +0800 job finished
FATAL:  password authentication failed for user "ledger_rw"
Access denied for user 'app'@'10.2.0.14' (using password: YES)
Failed password for invalid user admin from 10.2.7.19 port 51422 ssh2
[sudo] password for deploy:¶Sorry, try again.
Enter passphrase for key '/home/dev/.ssh/id_ed25519':
token refreshed user_id=⟨uuid⟩ expires_in=3599
error: invalid API key (request id ⟨hex32⟩)
secret/checkout-db-v2 created
registry-login   kubernetes.io/dockerconfigjson   1   214d
WWW-Authenticate: Bearer realm="api", error="invalid_token"
tests/auth/test_password.py::test_reset_token_expires_after_24h PASSED
--- PASS: TestRotateSigningKey/rs256_to_es256 (0.02s)
  --password TEXT   Password for the database user  [env var: DB_PASSWORD]
"passwordMismatch": "Passwords do not match",
password: 'Password is required'
The password reset bug was introduced in ⟨hex7⟩ and fixed in ⟨hex7⟩.
I removed the hard-coded API key in commit ⟨hex40⟩.
the password is stored in 1Password under the staging vault
The token is base64-encoded and expires after 15 minutes.
the secret is in config/credentials.yml.enc, ask ops for access
Password hashing now uses argon2id instead of pbkdf2_sha256.
the key is to call flush() before closing the writer
Rotate the key with id ⟨uuid⟩ before Friday.
my password doesn't work since v2.14.0, can you look at auth/login.py?
The API key is read from SEARCH_API_KEY_V2 at startup.
token refresh failed again, the trace is ⟨hex32⟩
Second pass: ⟨hex7⟩ only touches formatting.
The password field is `user.passwordHash`, not `user.password`.
The private key never leaves the HSM; see docs/adr/0014-signing.md.
密码校验的逻辑在 src/auth/password_v2.py 里
密码是用 bcrypt 加密后存到数据库的
修复 token 过期问题的提交是 ⟨hex8⟩
密钥不要写在代码里，改成从 APP_SECRET_KEY 读取
密码长度至少 12 位，必须包含大小写字母和数字
重置密码接口报错了，请求 ID 是 ⟨uuid⟩
这次调用用了 18432 个 token，模型是 qwen2.5-72b-instruct
"password": "请输入密码",
缓存的 key 是 user:profile:⟨num6⟩
订单号 20260217⟨num10⟩ 支付失败
忘记密码页面在 v3.2.1 之后样式乱了
私钥文件放在 ~/.ssh/id_ed25519_deploy，权限要设成 600
mkdir -p /srv/⟨noun⟩/releases/20260217
docker run -p 8443:443 -u 1000:1000 ⟨noun⟩/proxy:1.8
ssh -p 2222 -i ~/.ssh/deploy_2026 bastion-eu1
openssl rand -hex 32 > session.key
kubectl get secret db -o jsonpath='{.data.password}' | base64 -d
sk-learn-compatible-estimators-guide.md
hf_hub_download(repo_id=repo, filename="model.safetensors")
npm_config_registry=https://npm.⟨noun⟩.test/
re_match_leading_whitespace = re.compile(r"^\s+")
if key.startswith("sk_live_"):
if pem.startswith("-----BEGIN RSA ⟨PRIVATE⟩ KEY-----"):
Set-Cookie: locale=en-GB; Path=/; Max-Age=31536000
SESSION_COOKIE_NAME = "portal_sid_v2"
Resume with: agent --resume ⟨uuid⟩
data:image/png;base64,iVBORw0KGgo⟨std60⟩
token contract: 0x⟨hex40⟩
ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
ssl_ciphers ECDHE-ECDSA-AES128-GCM-SHA256:ECDHE-RSA-AES256-GCM-SHA384;
  + master_password = (sensitive value)
UPDATE users SET password_hash = $1, reset_token = NULL WHERE id = $2;
db/migrate/20260217091402_add_reset_password_token_to_users.rb
--color-token-primary: #3b82f6;
keyboard: { key: "ArrowDown", keyCode: 40 }
"author": "⟨noun⟩-bot2", "authority": "login.⟨noun⟩.test"
Password reset tokens are single-use since migration 0087_token_used_at.
the password column was dropped in revision ⟨hex12⟩
The secret scanner flagged fixtures/sample_01.json, but it's a false alarm.
which key signed release v5.2.0-rc1?
I renamed the token helper to getOAuth2Token.
the password prompt hangs on macOS-15.3 only
The leaked token was revoked; the incident is SEC-2026-014.
Use the same password as before.
密码框的样式在 LoginForm2.vue 里改
密钥轮换已上线，镜像标签是 auth-svc:20260217-⟨hex7⟩
token 统计不准，看下会话 ⟨uuid⟩
密码错误时返回错误码 AUTH_40103
password_changed_at: 2026-02-17T09:14:02Z
api_key_id: key_⟨any16⟩
secret_version = "⟨uuid⟩"
token_count=184223 cached=91002
password_policy: nist-800-63b
"key_algorithm": "EC_SIGN_P256_SHA256"
auth_backend = "django.contrib.auth.backends.ModelBackend"
assert user.check_password(new_password1)
const { password, ...safeUser } = row;
token = base64.b64encode(raw).decode("ascii")
@param apiKey the key issued for this tenant
password: Optional[str] = None
Serial Number: ⟨hex32⟩
BuildID[sha1]=⟨hex40⟩, stripped
/nix/store/⟨low32⟩-libsecret-0.21.4
/var/lib/docker/overlay2/⟨hex64⟩/merged
https://www.youtube.com/watch?v=⟨url11⟩
channel C0⟨UP9⟩ thread_ts 17⟨num8⟩.⟨num6⟩
ipfs://bafybei⟨low52⟩
Webhook URL: https://hooks.slack.com/services/<team>/<bot>/<token>
""",
}

FOURTEENTH = {
    "providers": r"""
ghu_‹any36›
glpat-‹url20›
glptt-‹hex40›
sk-ant-oat01-‹url93›AA
sk-proj-‹url74›T3BlbkFJ‹url74›
AIzaSy‹url33›
hf_‹any34›
xai-‹any80›
nvapi-‹url64›
tgp_v1_‹url43›
rpa_‹UP40›‹low6›
llx-‹any48›
sk-lf-‹uuid›
pa-‹url43›
bb_live_‹url27›
dapi‹hex32›
doo_v1_‹hex64›
dp.pt.‹any43›
pscale_tkn_‹url43›
sb_secret_‹url31›
npg_‹any12›
xau_‹any33›
fo1_‹url43›
HRKU-AA‹url58›
AVNS_‹url19›
‹any14›.atlasv1.‹any67›
AGE-SECRET-KEY-1‹UP58›
pnu_‹any36›
sqp_‹hex40›
glc_‹std96›
dt0c01.‹UP24›.‹UP64›
phx_‹any47›
xaat-‹uuid›
ATATT3xFfGF0‹url170›=‹HEX8›
pat‹any14›.‹hex64›
pat-na1-‹uuid›
CFPAT-‹url43›
shpss_‹hex32›
whsec_‹any32›
pdl_live_apikey_‹low26›_‹any22›_‹any3›
SG.‹url22›.‹url43›
mlsn.‹hex64›
xoxb-‹num12›-‹num13›-‹any24›
npm_‹any36›
pypi-AgEIcHlwaS5vcmc‹url120›
cmVmdGtuOjAx‹any52›
AKID‹any32›
shippo_live_‹hex40›
EZAK‹any54›
signkey-prod-‹hex64›
""",
    "provider_places": r"""
    environment:¶      - REGION=eu-west-1¶      - VENDOR_ACCESS=□
□ <- this is what they gave me, does it look right?
I put the new token (□) in the CI settings already
刚从控制台复制的 □ 你帮我配一下
我的 key 是□。
curl -s -H 'X-Api-Key: □' https://api.⟨noun⟩.test/v1/usage
ACCOUNTS = {"eu": "□", "us": None}
level=error msg="request failed" attempt=2 using=□ code=401
wss://stream.⟨noun⟩.test/connect?access=□
⟨noun⟩ctl login -t □ && ⟨noun⟩ctl whoami
Created. Copy it now, it won't be shown again:¶¶    □¶
notes/setup.txt:14:□
""",
    "generic": r"""
db password is ‹pw› btw
you can sign in with ops and the password ‹pw›
ugh, typo. password should've been ‹pw›
grab the data using my api token, ‹key›
when it prompts for the passphrase type ‹pw›
router login is admin:‹pw›
the key they issued us is ‹any40›, goes in the x-api-key header
The PDF has a password on it: "‹odd›"
we use the same password everywhere in staging (‹pw›)
user: backup¶pass: ‹pw›
new secret below, swap it in please¶‹key›
the vnc pwd = ‹pw›
try ‹pw› for the password, if not I'll ask IT
support sent over a temporary password ‹pw› which expires tonight
Please change the postgres user's password to '‹pw›'
rotated the token, it is now ‹key›
my password on that machine is just ‹pw› lol
the shared secret for the VPN tunnel is ‹any24›
here is the auth cookie from my browser ‹url64›
connect to the NAS w/ password ‹pw› and list the shares
App password I generated for the mailer — ‹abc16›
I keep getting 401 with token ‹hex40›, any idea?
decrypt the backup using passphrase ‹pw›
access token for the sandbox tenant would be ‹url43›
it's on ⟨host⟩, login root, pw is ‹pw›. be careful
neither password works, I tried ‹pw› first
Done. You can now sign in at /admin.¶- **Username:** owner¶- **Password:** `‹pw›`
put ‹hex48› in as the JWT secret
服务器密码‹pw›，端口还是 22
用户名是 tester，密码是 ‹pw›
密码已经重置为‹pw›了
高德的 key 给你：‹hex32›
你拿这个令牌去调接口 ‹key›
wifi 密码：‹pw›
数据库口令换了，现在是 ‹pw›
登录用 admin，密码用 ‹pw›
企业微信应用的 secret 是‹url43›
提示输入密码就填‹pw›就好
密码不对吧，我这边记的是「‹pw›」
nacos 的密码和之前一样，‹pw›
访问密钥如下：¶‹any40›
主机 ⟨host⟩ 帐号 root 密碼 ‹pw›
私钥的保护密码设成 ‹pw›
‹key› 这是我的 api key，直接用
加密密钥统一用 ‹any32›
宝塔面板密码是‹any12›帮我看下为啥登不上
部署完成，默认管理员密码：**‹pw›**
把 token 换成 ‹hex40› 再请求一次
对方给的商户 API 密钥为 ‹any32›
开机密码 ‹pw› 别告诉别人
GF_SECURITY_ADMIN_PASSWORD=‹pw›
export BORG_PASSPHRASE="‹pw›"
APP_KEY=base64:‹std43›=
RAILS_MASTER_KEY=‹hex32›
NEO4J_AUTH=neo4j/‹any18›
setenv LICENSE_TOKEN ‹key›
set "FTP_PW=‹pw›"
PGPASSWORD='‹odd›' psql -h ⟨host⟩ -U report -c 'select 1'
ARG COMPOSER_AUTH_TOKEN=‹hex40›
DEPLOY_SECRET ?= ‹any40›
{"name": "SERVICE_API_KEY", "value": "‹key›"}
stringData:¶  admin-password: ‹any18›
users:¶- name: ci¶  user:¶    token: ‹url64›
basic_auth: {username: prom, password: '‹pw›'}
sasl.jaas.config=org.apache.kafka.common.security.plain.PlainLoginModule required username="ingest" password="‹pw›";
[remote]¶type = s3¶provider = Minio¶secret_access_key = ‹std40›
<Resource name="jdbc/orders" username="orders" password="‹any18›" maxTotal="20"/>
<key>APISecret</key>¶<string>‹key›</string>
<string name="maps_api_key" translatable="false">‹any40›</string>
Driver={ODBC Driver 18 for SQL Server};Server=⟨host⟩;UID=bi;PWD=‹pw›;
account alerts¶host smtp.⟨noun⟩.test¶user alerts¶password ‹pw›
//⟨host⟩/share /mnt/share cifs username=scan,password=‹any12›,vers=3.0 0 0
[registries.internal]¶token = "‹key›"
"http-basic": {"repo.⟨noun⟩.test": {"username": "ci", "password": "‹odd›"}}
[Peer]¶PresharedKey = ‹std43›=¶AllowedIPs = 10.8.0.0/24
wpa_passphrase=‹pw›
authentication {¶    auth_type PASS¶    auth_pass ‹any8›¶}
provider "vsphere" {¶  user     = "automation"¶  password = "‹odd›"¶}
services.gitea.database.password = "‹pw›";
RELEASE_KEY_PASSWORD=‹pw›¶RELEASE_KEY_ALIAS=upload
username netops privilege 15 secret 0 ‹pw›
snmp-server community ‹any12› RW
$cfg['Servers'][$i]['controlpass'] = '‹pw›';
app.config["SECRET_KEY"] = '‹hex48›'
ssh.connect("⟨host⟩", username="pi", password='‹odd›')
auth = HTTPBasicAuth('jira-bot', '‹any24›')
parser.add_argument("--api-key", default="‹key›")
cipher = Fernet(b"‹url43›=")
const sig = crypto.createHmac('sha256', '‹hex48›').update(body).digest('hex');
cy.get('#password').type('‹pw›')
localStorage.setItem("authToken", "‹url43›");
rdb := redis.NewClient(&redis.Options{Addr: addr, Password: "‹pw›"})
dbPass := "‹pw›"
let client = Client::new().get(url).bearer_auth("‹key›");
dataSource.setPassword("‹pw›");
private const val CLIENT_SECRET = "‹any40›"
WiFi.begin("⟨Noun⟩Home", "‹pw›");
Net::SFTP.start(host, 'export', :password => '‹pw›')
my $dbh = DBI->connect("dbi:Pg:dbname=crm", "crm", "‹pw›");
api_token <- "‹key›"
CREATE LOGIN reporting WITH PASSWORD = N'‹pw›';
CREATE USER ⟨noun⟩ IDENTIFIED BY "‹pw›" DEFAULT TABLESPACE users;
127.0.0.1:6379> AUTH ‹any24›¶OK
mongosh --host ⟨host⟩ -u root -p '‹pw›' --authenticationDatabase admin
sqlcmd -S ⟨host⟩ -U sa -P '‹pw›' -Q "SELECT name FROM sys.databases"
mosquitto_sub -h ⟨host⟩ -u sensor -P ‹any12› -t 'plant/#'
wget --user=mirror --password='‹pw›' https://files.⟨noun⟩.test/dump.gz
printf '%s' '‹any40›' | helm registry login reg.⟨noun⟩.test -u ci --password-stdin
net user svc_backup ‹pw› /add
smbclient //⟨host⟩/docs -U 'scanner%‹any12›'
aws ssm put-parameter --name /prod/db/password --type SecureString --value '‹pw›'
keytool -list -keystore release.jks -storepass ‹pw›
7z x -p‹any12› payroll.7z
mc alias set store https://⟨host⟩:9000 storeadmin ‹any24›
nmcli dev wifi connect ⟨Noun⟩Office password '‹odd›'
security unlock-keychain -p '‹pw›' build.keychain
helm upgrade db bitnami/postgresql --set auth.postgresPassword=‹any18›
expect "assword:"¶send "‹pw›\r"
mysqladmin -u root password '‹pw›'
engine = create_engine("mysql+pymysql://etl:‹any18›@⟨host⟩/warehouse")
dial amqps://events:‹low16›@⟨host⟩:5671/prod: connection refused
https_proxy=http://corp_user:‹any12›@proxy.⟨noun⟩.test:3128
Looking in indexes: https://build:‹any32›@pypi.⟨noun⟩.test/simple
jdbc:postgresql://⟨host⟩:5432/crm?user=crm&password=‹any18›&ssl=true
Endpoint=sb://⟨noun⟩.servicebus.windows.net/;SharedAccessKeyName=send;SharedAccessKey=‹std43›=
https://⟨noun⟩.s3.amazonaws.com/dump.gz?X-Amz-Expires=3600&X-Amz-Signature=‹hex64›
notify via https://discord.com/api/webhooks/1⟨num18⟩/‹url68›
https://qyapi.weixin.qq.com/cgi-bin/webhook/send?key=‹uuid›
WEBHOOK_URL=https://automation.⟨noun⟩.test/api/webhook/‹url43›
Cookie: lang=en; PHPSESSID=‹low26›; consent=1
{"name": "auth_session", "value": "‹url43›", "domain": ".⟨noun⟩.test", "httpOnly": true}
Authorization: Token ‹hex40›
X-Auth-Key: ‹hex37›
{"appId": "⟨uuid⟩", "displayName": "ci", "password": "‹url40›"}
POST /login HTTP/1.1¶¶username=owner&passwd=‹any12›&remember=on
Password for the [elastic] user successfully reset.¶New value: ‹any20›
Your new API token is:¶¶  ‹key›
Outputs:¶¶db_admin_password = "‹pw›"
Reset link: https://app.⟨noun⟩.test/reset?token=‹url43›
app  2214  0.3  1.1 /usr/bin/agent --server ⟨host⟩ --join-token=‹any32›
| service | user | password |¶|---|---|---|¶| grafana | admin | ‹pw› |
+ export REGISTRY_PASS=‹any18›¶+ REGISTRY_PASS=‹again›
deployer private key: 0x‹hex64›
-----BEGIN EC ⟨PRIVATE⟩ KEY-----¶‹std64›¶‹std64›¶‹std34›==¶-----END EC ⟨PRIVATE⟩ KEY-----
tls:¶  key: |¶    -----BEGIN RSA ⟨PRIVATE⟩ KEY-----¶    ‹std64›¶    ‹std64›¶    ‹std64›
gcloud sql users set-password app --instance=main --password='‹pw›'
wp config set DB_PASSWORD '‹pw›'
{:db-user "crm" :db-password "‹pw›"}
static const String apiToken = '‹key›';
chpasswd:¶  users:¶    - {name: ubuntu, password: '‹pw›', type: text}
""",
    "emails": r"""
‹abc6›.‹abc6›@outlook.com
‹abc8›‹num4›@126.com
‹low9›@icloud.com
‹abc7›+test2@⟨noun⟩.dev
‹abc8›@mail.⟨noun⟩.edu.cn
‹abc5›_‹abc6›@yahoo.co.jp
⟨Noun⟩.‹abc8›@⟨Noun⟩Group.com
‹abc10›@foxmail.com
""",
    "email_places": r"""
Signed-off-by: ⟨Noun⟩ ⟨Noun⟩ <□>
my work address is □, add me as an owner
我的邮箱：□，注册时用的这个
authors = [{ name = "⟨Noun⟩", email = "□" }]
certbot certonly --nginx -m □ --agree-tos
GET /unsubscribe?user=□&list=weekly 200
  88 | □ | t | 2026-03-02
INSERT INTO members (login, role) VALUES ('□', 'admin');
""",
    "phones": r"""
+1 (503) 555-‹num4›
617.555.‹num4›
1-720-555-‹num4›
+44770090‹num4›
07700 90‹num4›
+86186‹num8›
157-‹num4›-‹num4›
188‹num8›
+61 491 57‹num4›
+33 6 3998 ‹num4›
+65 9‹num7›
+82 10-‹num4›-‹num4›
""",
    "phone_places": r"""
text me at □ once it's live
收件人电话 □，地址稍后发你
contact:¶  mobile: "□"
Phone number: □
you can reach the on-call engineer on □.
有急事打我手机□
<a href="tel:□">Call</a>
WhatsApp □ (evenings only)
""",
    "benign": r"""
Merge: ⟨hex7⟩ ⟨hex7⟩
[feature/search ⟨hex7⟩] Debounce the query input
   ⟨hex7⟩..⟨hex7⟩  main -> main
diff --git a/pkg/queue/lease.go b/pkg/queue/lease.go
⟨hex40⟩ is the first bad commit
stash@{0}: WIP on main: ⟨hex7⟩ Tidy imports
Submodule path 'vendor/zlib': checked out '⟨hex40⟩'
nothing to commit, working tree clean
Tests:       2 failed, 186 passed, 188 total
test result: ok. 94 passed; 0 failed; 2 ignored; finished in 1.37s
ModuleNotFoundError: No module named '⟨noun⟩.settings'
	at org.⟨noun⟩.billing.InvoiceService.close(InvoiceService.java:312)
./main.go:58:2: declared and not used: cursor
  27:9  warning  'rows' is assigned a value but never used  no-unused-vars
TOTAL      4812    391    92%
Packages: +214 -12
Setting up libssl3:amd64 (3.0.15-1~deb12u1) ...
Uvicorn running on http://0.0.0.0:8000 (Press CTRL+C to quit)
.next/static/chunks/app/layout-⟨hex16⟩.js
-rw-r--r-- 1 dev dev 1482211 Mar  2 14:20 report.pdf
1.4G	node_modules
 4412 dev  20   0 2841220 412884  38112 S  12.3  1.3   4:12.08 node
 => [build 4/7] RUN pnpm install --frozen-lockfile     21.4s
Warning  BackOff  2m (x14 over 9m)  kubelet  Back-off restarting failed container
REVISION: 18¶STATUS: deployed
subnet-0⟨hex16⟩  vpc-0⟨hex16⟩  10.2.16.0/20
Applying catalog.0042_product_slug... OK
openjdk version "21.0.6" 2025-01-21 LTS
Completed 200 OK in 48ms (Views: 21.3ms | ActiveRecord: 9.8ms)
step 18400 | loss 2.1843 | grad_norm 0.91 | 412 ms/step
api.⟨noun⟩.test.	300	IN	A	10.2.8.14
Execution Time: 184.221 ms
Could you add a dark mode toggle to the settings page?
no, keep the old behaviour for empty lists
The flake came from two tests sharing one temp directory, so I gave each its own.
I haven't run the integration suite; it needs Docker.
pin it to 4.18.2 until upstream fixes #9173
this duplicates WEB-881, close it
Rename `fetchAll` to `listInvoices` across packages/sdk.
memory climbs from 300 MB to 2.1 GB over about 40 minutes
这个页面加载太慢了，能不能做个分页
把日志级别调到 debug 再复现一次
原因找到了：internal/cache/lru.go 里少了一把锁。
把 ⟨hex8⟩ cherry-pick 到 release/2.7
单元测试全部通过，覆盖率 87.5%
前端用 3001 端口，代理到 http://127.0.0.1:9090
数据一共 1284330 条，去重后剩 1190214 条
git log --since=2026-02-01 --format='%h %s' -- services/api
sed -n '120,168p' lib/parser.rb
jq -r '.items[] | [.id, .state] | @tsv' out.json
du -sh * | sort -rh | head -20
convert hero.png -resize 1600x900 -quality 82 hero.webp
cargo clippy --all-targets -- -D warnings
journalctl -u ⟨noun⟩-worker --since "10 min ago" --no-pager
./gradlew :app:assembleDebug --stacktrace
from collections import Counter, defaultdict
export async function loader({ params }: LoaderFunctionArgs) {
ctx, cancel := context.WithTimeout(ctx, 5*time.Second)¶defer cancel()
std::vector<std::uint8_t> buffer(64 * 1024);
CREATE INDEX CONCURRENTLY idx_events_tenant_ts ON events (tenant_id, ts DESC);
<button @click="save" :disabled="!form.dirty">Save</button>
box-shadow: 0 1px 2px rgba(15, 23, 42, 0.08);
strategy:¶  matrix:¶    node: [20, 22]
"compilerOptions": { "target": "ES2022", "strict": true }
COPY --from=builder /out/server /usr/local/bin/server
location /api/ { proxy_pass http://127.0.0.1:8080; }
TZ=Asia/Shanghai¶WORKERS=4¶DEBUG=false
{"page":3,"per_page":50,"total":1842}
### Fixed¶- Crash when the config file is empty (#612)
https://gitlab.⟨noun⟩.test/core/api/-/pipelines/⟨num7⟩
Requests/sec:  18422.61
load average: 1.42, 0.98, 0.71
Main process exited, code=killed, status=9/KILL
thread 'main' panicked at src/reader.rs:88:14:
==4412==ERROR: AddressSanitizer: heap-use-after-free on address 0x6020⟨hex8⟩
Error: connect ECONNREFUSED 127.0.0.1:6379
File created successfully at: C:\Users\dev\source\⟨Noun⟩\Program.cs
default via 192.168.1.1 dev wlp3s0 proto dhcp metric 600
Bus 001 Device 004: ID 10c4:ea60 CP210x UART Bridge
Started application_17⟨num11⟩_0042
| 2026-03 | 48,120 | +3.4% |
Content-Type: application/json; charset=utf-8
Switched to a new branch 'fix/1842-empty-cart'
Deleted branch spike/wasm (was ⟨hex7⟩).
ld: symbol(s) not found for architecture arm64
Downloading numpy-2.2.3-cp312-cp312-manylinux_2_17_x86_64.whl (16.1 MB)
scp build/firmware.bin lab-3:/tmp/
Saved checkpoint to runs/2026-03-02_14-20-11/step_18400.pt
renamed:    lib/util.js -> lib/strings.js
[5 rows x 18 columns]
passphrase = prompt_hidden("Passphrase")
const apiKey = await vault.read(`kv/${env}/search`);
token = System.getenv("DEPLOY_TOKEN")
this.password = options.password;
if (!(await argon2.verify(user.hash, password))) throw new Unauthorized();
password = forms.CharField(widget=forms.PasswordInput)
const secret = crypto.randomBytes(32).toString("hex");
func NewSigner(secret []byte, ttl time.Duration) *Signer {
interface Session {¶  accessToken: string;¶  refreshToken: string | null;¶}
private_key: Ed25519PrivateKey
req.Header.Set("Authorization", "Bearer "+token)
const showPassword = ref(false)
<TextField label="Password" type={visible ? "text" : "password"} />
var secret = builder.Configuration["Jwt:Secret"];
'password' => env('DB_PASSWORD', ''),
params.require(:user).permit(:password, :password_confirmation)
let token = lexer.next_token()?;
api_key_digest CHAR(64) NOT NULL,
client = Client(api_key=settings.s3_api_key, timeout=30)
csrfToken: document.querySelector('meta[name=csrf-token]').content,
secretKey = new SecretKeySpec(bytes, "HmacSHA256");
CHANGE_PASSWORD = "change_password"
API_KEY_ENV = "⟨UP4⟩_API_KEY"
static let tokenAccount = "com.⟨noun⟩.app.refresh-token"
TOKEN_PATTERN = /[A-Za-z0-9_-]{32,64}/
CancellationToken cancellationToken = default
REDIS_PASSWORD=$REDIS_PASSWORD
password: $(registryPassword)
password: {{ .Values.auth.password | b64enc | quote }}
client_secret = var.oidc_client_secret
TOKEN=<paste token here>
JWT_SECRET=""¶JWT_ISSUER=portal
ANTHROPIC_API_KEY=sk-ant-your-key-here
SLACK_BOT_TOKEN=xoxb-XXXX-XXXX-XXXX
"apiKey": "REPLACE_WITH_YOUR_KEY"
  - Token: gho_************************************
Parameters: {"password"=>"[FILTERED]"}
mongodb://<username>:<password>@<host>:27017/<db>
dsn := fmt.Sprintf("postgres://%s:%s@%s/%s", user, pass, host, name)
TOKEN=$(gcloud auth print-access-token)
sshpass -f ~/.config/lab.pass ssh lab-3 uptime
ansible-playbook site.yml --vault-password-file ~/.vault_pass2
psql -h db-1 -p 5433 -U report -W warehouse
GOOGLE_APPLICATION_CREDENTIALS=/etc/gcp/⟨noun⟩-⟨hex12⟩.json
imagePullSecrets:¶  - name: regcred-eu1
existingSecret: ⟨noun⟩-postgresql-v16
password: !secret mqtt_password
secret: projects/⟨noun⟩-prod/secrets/db-password/versions/3
ssl_certificate_key /etc/letsencrypt/live/⟨noun⟩.test/privkey.pem;
PermitEmptyPasswords no
default_authentication_plugin=caching_sha2_password
PASSWORD_RESET_TIMEOUT = 259200
passwordResetUrl: "/account/reset-password?step=2"
"token_type": "urn:ietf:params:oauth:token-type:jwt"
secrets: inherit
persist-credentials: false
postgres:x:114:120:PostgreSQL administrator:/var/lib/postgresql:/bin/bash
OLDPWD=/srv/⟨noun⟩/releases/20260302
credential.helper=osxkeychain
max_tokens=16384, budget_tokens=10000
pad_token_id = tokenizer.eos_token_id
special_tokens = ["[CLS]", "[SEP]", "[MASK]"]
bash: syntax error near unexpected token `newline'
token: T_CONSTANT_ENCAPSED_STRING
Cache restored from key: cargo-x86_64-⟨hex40⟩
dedupe_key=⟨hex32⟩
s3.get_object(Bucket=bucket, Key="raw/2026/03/02/part-⟨num5⟩.json.gz")
Duplicate entry '⟨num8⟩' for key 'orders.PRIMARY'
{"key": "OPS-⟨num4⟩", "id": "⟨num6⟩"}
routing_key="orders.eu.created.v2"
{"alg": "RS256", "kid": "⟨hex40⟩", "typ": "JWT"}
NO_PUBKEY ⟨HEX16⟩
SHA1 Fingerprint=⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩:⟨HEX2⟩
[Peer]¶PublicKey = ⟨std43⟩=
-----BEGIN CERTIFICATE-----¶MIIB⟨std60⟩¶⟨std64⟩¶-----END CERTIFICATE-----
# public key: age1⟨low58⟩
  resolved "https://registry.yarnpkg.com/cookie/-/cookie-0.7.2.tgz#⟨hex40⟩"
content-hash = "⟨hex64⟩"
"narHash": "sha256-⟨std43⟩=",
{ url = "https://files.pythonhosted.org/packages/⟨hex2⟩/⟨hex2⟩/⟨hex60⟩/tokenizers-0.21.0.tar.gz" }
passport-jwt: 4.0.1
  FirebaseAuth: ⟨hex40⟩
org.springframework.security:spring-security-oauth2-jose:6.4.3
source = "git+https://github.com/⟨noun⟩/keyring-rs?rev=⟨hex7⟩#⟨hex40⟩"
Digest: sha256:⟨hex64⟩
MD5 (api-keys-guide.pdf) = ⟨hex32⟩
Content-MD5: ⟨std22⟩==
cf-ray: ⟨hex16⟩-FRA
X-Amzn-Trace-Id: Root=1-⟨hex8⟩-⟨hex24⟩
event evt_1⟨any23⟩ for subscription sub_1⟨any23⟩ delivered
"call_id": "call_⟨any24⟩"
message msg_01⟨any22⟩ stopped at max_tokens
user_id: 01J⟨UP23⟩
"node_id": "PR_kwDO⟨any12⟩"
OAUTH_CLIENT_ID=⟨uuid⟩
GPU-⟨uuid⟩ NVIDIA L4
https://www.notion.so/⟨noun⟩/Password-policy-⟨hex32⟩
https://gist.github.com/⟨noun⟩/⟨hex32⟩
url = ssh://git@gitlab.com/⟨noun⟩/secrets-sync.git
assets/splash@2x.jpg
Started wg-quick@wg0.service
go install golang.org/x/tools/gopls@v0.18.1
<⟨noun⟩.auth.TokenCache object at 0x7f⟨hex10⟩>
"iat": 17⟨num8⟩, "exp": 17⟨num8⟩
Invoice INV-2026-⟨num6⟩ is overdue
processed 1⟨num10⟩ bytes
balance change: +12 480 000
tracking number 1Z⟨UP16⟩
<path d="M120 340 1080 340 L 960 220 Z"/>
Windows 10.0.26100.3194
shape: 512 512 2048
seed = 4294967295
Date:   Mon Mar 2 14:20:11 2026 +0530
fatal: could not read Password for 'https://git.⟨noun⟩.test': terminal prompts disabled
(error) WRONGPASS invalid username-password pair or user is disabled.
Accepted publickey for deploy from 10.2.3.11 port 40218 ssh2
New password:¶Retype new password:¶passwd: password updated successfully
Load key "/home/dev/.ssh/ci_2026": invalid format
password changed account=⟨uuid⟩ method=self_service
ExpiredToken: The security token included in the request is expired. RequestId: ⟨uuid⟩
Error from server (NotFound): secrets "⟨noun⟩-tls-v2" not found
password:  24 bytes¶username:  7 bytes
Token scopes: 'gist', 'read:org', 'repo'
  ✓ rejects a password shorter than 12 characters (14 ms)
PASS: test_hmac_sha256_key_padding
  -t, --token string   bearer token for the API server
"forgotPassword": "Forgot your password?",
errors.password = "Must contain at least 1 digit";
Token rotation landed in ⟨hex8⟩; the follow-up is ⟨hex8⟩.
check whether the secret was still there at ⟨hex40⟩
the password is whatever you set during install
The API key is rate-limited to 600 requests a minute.
the token lives in ~/.config/⟨noun⟩/hosts.yml
We switched the signing key from RSA-2048 to Ed25519.
the secret sauce is the bloom filter in index_v3.rs
The password reset for user ⟨uuid⟩ never sent its mail.
password login broke after upgrading to keycloak-26.1.2
Set the password via the DB_PASSWORD_RO variable, not in the file.
the api key check times out, see run ⟨num11⟩
All checks pass on ⟨hex7⟩.
The primary key is `tenant_id_v2`, so the upsert is safe.
I didn't print the password; it is in /root/.secrets/db-2026.txt.
密码重置的代码在 app/controllers/passwords_controller.rb
密码是运维那边保管的，我也不知道
删除硬编码密钥的 commit：⟨hex40⟩
token 从请求头 X-Access-Token 里取
密码连续输错 5 次会锁定 30 分钟
令牌校验失败，traceId：⟨hex32⟩
密钥算法改为 AES-256-GCM
label: '确认密码', prop: 'confirmPassword'
主键是 order_id，唯一索引叫 uk_order_no_2026
流水号：⟨num20⟩，状态：已退款
修改密码的需求见 AUTH-1932
密钥配置在 application-prod.yml 第 42 行
cp -p config/app.2026.yml /etc/⟨noun⟩/
docker compose -p ⟨noun⟩_stage2 up -d
git log -p ⟨hex8⟩ -- config/secrets.yml
ssh-keygen -t ed25519 -f ~/.ssh/ci_2026 -N ""
aws secretsmanager get-secret-value --secret-id prod/api/v2 --query SecretString
class="sk-fading-circle sk-circle12"
xai_sdk_client_factory.py
npm_package_version=4.12.0
key-value-store-benchmark-results-2026.csv
GitHub tokens start with ghp_ or github_pat_.
grep -rl "BEGIN OPENSSH ⟨PRIVATE⟩ KEY" /srv
Cookie: theme=dark; tz=Europe%2FBerlin
cookie: { secure: true, sameSite: "strict", maxAge: 86400000 }
~/.agent/sessions/rollout-2026-03-02T14-20-11-⟨uuid⟩.jsonl
//# sourceMappingURL=data:application/json;base64,eyJ2ZXJzaW9uIjozLCJzb3VyY2VzIjpbXX0=
token transfer tx 0x⟨hex64⟩ confirmed
const HEX_DIGITS = "0123456789abcdefABCDEF";
KexAlgorithms sntrup761x25519-sha512,curve25519-sha256
      + secret_string = (known after apply)
ALTER ROLE app WITH PASSWORD :'new_password';
migrations/V20260302_1420__hash_api_keys.sql
"token": "keyword.control.import.ts", "foreground": "c586c0"
{ "key": "ctrl+shift+f12", "command": "editor.action.peekImplementation" }
"bypass": "cache-v2", "passthrough": "h264_nvenc"
Passwords are compared in constant time as of PR #2291.
the token bug bisects to ⟨hex12⟩
The secret is mounted at /var/run/secrets/app/v2.
is the key rotation job still on cron-worker-03?
The password check moved into validatePasswordV2().
the token parser chokes on UTF-16LE input
We disabled the old key; the audit event is ⟨uuid⟩.
Leave the password blank to keep the current one.
密码加密用的是 PBKDF2WithHmacSHA256
密钥管理模块已合并，提交号 ⟨hex12⟩
token 刷新任务的 job id 是 ⟨hex24⟩
改密码的接口是 /api/v2/user/password
token_expires_at = "2026-03-02T15:20:11+08:00"
credential_id: ⟨uuid⟩
secret_ref: payments-gateway-2026q1
tokens_per_second: 1842.55
password_hasher: scrypt-n16384
"keySpec": "SYMMETRIC_DEFAULT"
token_class = "rest_framework_simplejwt.tokens.AccessToken"
expect(form.password).toEqual(form.password2);
delete payload.client_secret;
secret = hashlib.sha256(shared).digest()
:param password: plaintext password, never logged
var password: String? = null
Thumbprint: ⟨HEX40⟩
debug_id: ⟨uuid⟩ (arm64)
target/debug/deps/libsecrecy-⟨hex16⟩.rlib
~/.cache/huggingface/hub/models--gpt2/snapshots/⟨hex40⟩/tokenizer.json
https://www.figma.com/design/⟨any22⟩/Login?node-id=12-408
guild_id=1⟨num17⟩ message_id=1⟨num18⟩
magnet:?xt=urn:btih:⟨hex40⟩
https://discord.com/api/webhooks/{webhook_id}/{webhook_token}
""",
}

ROUNDS = (
    FIRST,
    SECOND,
    THIRD,
    FOURTH,
    FIFTH,
    SIXTH,
    SEVENTH,
    EIGHTH,
    NINTH,
    TENTH,
    ELEVENTH,
    TWELFTH,
    THIRTEENTH,
    FOURTEENTH,
)
