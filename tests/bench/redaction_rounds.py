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

ROUNDS = (FIRST, SECOND)
